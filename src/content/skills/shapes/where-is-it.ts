import { msg } from '@lingui/core/macro';
import {
  type CardDraft,
  defineMistake,
  type Generator,
  type Message,
  mistake,
  moved,
  pickAll,
  plane,
  type Random,
  type Spot,
} from '../../../rules/questions/kit';
import { onCard } from '../common/on-card';
import { drawPaints, marksOf, type Paint } from './methods/drawing';
import { type Basic, basicAs, basicCard, BASICS, drawScene } from './methods/scenes';

const MIXES_UP_POSITIONS = defineMistake('mixes-up-positions', {
  name: msg`Mixes up position words`,
  tip: msg`Put a toy above, below, beside and behind a box, and take turns saying where it is.`,
});

interface Place {
  /** Where something is from the thing that it is placed by. */
  at: Spot;
  behind?: boolean;
  of: (thing: Message) => Message;
  means: Message;
  /** What the eye sees, without the word that is asked for. */
  looks: (thing: Message, other: Message) => Message;
}

const hides = (thing: Message, other: Message) => msg`Here ${thing} hides part of ${other}.`;

const ABOVE: Place = {
  at: [0, 2],
  of: (thing) => msg`above ${thing}`,
  means: msg`Above is higher up.`,
  looks: (thing, other) => msg`Here ${thing} is higher up than ${other}.`,
};
const BELOW: Place = {
  at: [0, -2],
  of: (thing) => msg`below ${thing}`,
  means: msg`Below is lower down.`,
  looks: (thing, other) => msg`Here ${thing} is lower down than ${other}.`,
};
const BESIDE: Place = {
  at: [2.1, 0],
  of: (thing) => msg`beside ${thing}`,
  means: msg`Beside is at its side.`,
  looks: (thing, other) => msg`Here ${thing} is to the right of ${other}.`,
};
const NEXT_TO: Place = {
  at: [-2.1, 0],
  of: (thing) => msg`next to ${thing}`,
  means: msg`Next to is at its side.`,
  looks: (thing, other) => msg`Here ${thing} is to the left of ${other}.`,
};
const BEHIND: Place = {
  at: [0.3, 0.8],
  behind: true,
  of: (thing) => msg`behind ${thing}`,
  means: msg`What is behind is partly hidden.`,
  looks: (thing, other) => hides(other, thing),
};
const IN_FRONT: Place = {
  at: [0.3, -0.45],
  of: (thing) => msg`in front of ${thing}`,
  means: msg`What is in front hides the other one.`,
  looks: hides,
};

const MIMI = msg`Mimi`;

const nameOf = (shape: number) => (BASICS[shape] ?? BASICS[0]).family.name;

const shapeAt = (basic: Basic, fill: Paint, at: Spot) => {
  const posed = basicAs(basic, fill, 1.9);
  return marksOf({ ...posed, points: moved(posed.points, at) });
};

function findMimi(random: Random): CardDraft {
  const [which, [fill = 'teal']] = [random.int(0, 3), drawPaints(random)];
  const places = random.shuffle([ABOVE, BELOW, random.pick([BESIDE, NEXT_TO]), BEHIND, IN_FRONT]);
  const [key = ABOVE, ...others] = places;
  const cardOf = ({ at, behind, looks }: Place, shape = which) => {
    const figure = plane(shapeAt(BASICS[shape] ?? BASICS[0], fill, [0, 0]), {
      mimi: { at, size: 2.1, behind },
    });
    return onCard(figure, looks(MIMI, nameOf(shape)));
  };
  const [where, answer] = [key.of(nameOf(which)), cardOf(key)];
  return {
    prompt: msg`Find Mimi ${where}.`,
    answer,
    mistakes: others.slice(0, 3).map((other) => {
      const where = other.of(nameOf(which));
      return mistake(MIXES_UP_POSITIONS, cardOf(other), msg`There, Mimi is ${where}.`);
    }),
    solution: msg`Mimi is ${where}.`,
    steps: [msg`Find the shape, and then find Mimi.`, key.means],
    figure: answer.figure,
    handsOn(random) {
      const right = random
        .shuffle([0, 1, 2, 3])
        .slice(0, random.int(1, 2))
        .map((shape) => cardOf(key, shape));
      const cards = [...right, ...others.slice(right.length).map((other) => cardOf(other, random.int(0, 3)))];
      const where = key.of(msg`a shape`);
      return {
        ...pickAll(cards, (card) => right.includes(card), random),
        prompt: msg`Tap each Mimi ${where}.`,
        mistakes: [],
        solution: msg`Mimi is ${where}.`,
        figure: right[0]?.figure,
      };
    },
  };
}

function aroundMimi(random: Random): CardDraft {
  const side = random.pick([BESIDE, NEXT_TO]);
  const hidden: Place = { ...BEHIND, at: [-side.at[0] / 3.5, 0] };
  const [places, paints] = [random.shuffle([ABOVE, BELOW, side, hidden]), drawPaints(random)];
  const placed = BASICS.map((basic, at) => ({
    basic,
    place: places[at] ?? ABOVE,
    fill: paints[at] ?? 'teal',
  }));
  const key = random.pick(placed);
  // The hidden shape peeks out at Mimi's side, so it would be beside her too.
  const shown = placed.filter(({ place }) => key.place !== side || place !== hidden);
  const draw = (shapes: typeof placed) =>
    plane(
      shapes.flatMap(({ basic, fill, place }) => shapeAt(basic, fill, place.at)),
      { mimi: { at: [0, 0], size: 2 } },
    );
  const told = ({ basic, place }: typeof key) => {
    const [where, { name }] = [place.of(MIMI), basic.family];
    return msg`There is ${name} ${where}.`;
  };
  const where = key.place.of(MIMI);
  return {
    picture: {
      figure: draw(shown),
      description: shown.map(({ basic, place }) => place.looks(basic.family.name, MIMI)),
    },
    prompt: msg`Which shape is ${where}?`,
    answer: basicCard(key.basic, key.fill),
    others: placed.filter((other) => other !== key).map(({ basic, fill }) => basicCard(basic, fill)),
    mistakes: shown
      .filter((other) => other !== key)
      .map((other) =>
        mistake(MIXES_UP_POSITIONS, basicCard(other.basic, other.fill), [msg`Look again!`, told(other)]),
      ),
    solution: told(key),
    steps: [msg`Put your finger on Mimi.`, key.place.means],
    figure: draw([key]),
  };
}

export const draft: Generator = (level, random) =>
  ({ 1: findMimi, 2: aroundMimi, 3: drawScene })[level](random);
