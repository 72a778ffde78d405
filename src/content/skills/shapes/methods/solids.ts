// Everyday solids as they look from a little above, beside the flat shapes that children take them for.
import { msg } from '@lingui/core/macro';
import type { Mark } from '../../../../rules/questions/figures/plane';
import {
  type CardDraft,
  circle,
  defineMistake,
  type HandsOn,
  type Message,
  mistake,
  moved,
  pickAll,
  plane,
  polygon,
  type Random,
  range,
  rectangle,
  scaled,
  toward,
} from '../../../../rules/questions/kit';
import { onCard } from '../../common/on-card';
import { MIXES_UP_SHAPE_NAMES } from '../mistakes';
import { drawPaints, marksOf, type Paint, PAINTS } from './drawing';
import { basicAs, BASICS } from './scenes';

const MIXES_UP_FLAT_AND_SOLID = defineMistake('mixes-up-flat-and-solid', {
  name: msg`Mixes up a solid with the flat shape that it looks like`,
  tip: msg`Trace around a block, then compare what can be held with what lies on the paper.`,
});

/** Around 0, 0 and from the bottom up. */
type Drawer = (fill: Paint, width: number, height: number, bottom: number) => Mark[];

export interface Thing {
  name: Message;
  looks: Message;
  draw: Drawer;
  isSolid?: boolean;
}

const rim = (width: number, y: number, to = 360) =>
  moved(
    scaled(
      range(12, 12 + to / 15).map((step) => toward([0, 0], 15 * step, 1)),
      width / 2,
      width / 7,
    ),
    [0, y],
  );

const box: Drawer = (fill, width, height, bottom) => {
  const depth = Math.min(width, height) / 3;
  const [left, low] = [-(width + depth) / 2, bottom - depth / 3];
  const [right, top] = [left + width, low + height];
  const back = (x: number, y: number) => [x + depth, y + 0.7 * depth] as const;
  return [
    polygon(rectangle(width, height, [left, low]), { fill }),
    polygon([[right, low], back(right, low), back(right, top), [right, top]], { fill }),
    polygon([[left, top], [right, top], back(right, top), back(left, top)], { fill: 'white' }),
  ];
};

const solid = (name: Message, looks: Message, draw: Drawer): Thing => ({ name, looks, draw, isSolid: true });

export const CUBE = solid(msg`a cube`, msg`has 6 equal square faces`, (fill, width, _, bottom) =>
  box(fill, width, width, bottom),
);
export const BOX = solid(
  msg`a box`,
  msg`has 6 faces, and some are longer than others`,
  (fill, width, _, bottom) => box(fill, 1.8 * width, 0.7 * width, bottom),
);
export const CYLINDER = solid(
  msg`a cylinder`,
  msg`has a curved side, a bottom and a lid`,
  (fill, width, height, bottom) => [
    polygon([...rim(width, bottom, 180), [width / 2, bottom + height], [-width / 2, bottom + height]], {
      fill,
    }),
    polygon(rim(width, bottom + height), { fill: 'white' }),
  ],
);
export const CONE = solid(
  msg`a cone`,
  msg`has a curved side, a bottom and a tip`,
  (fill, width, height, bottom) => [
    polygon([...rim(width, bottom, 180), [0, bottom + height]], { fill }),
    polygon(rim(width, bottom), { fill: 'none', dashed: true }),
  ],
);
export const SPHERE = solid(msg`a sphere`, msg`is curved all over`, (fill, width, _, bottom) => [
  circle([0, bottom + width / 2], width / 2, { fill }),
  polygon(rim(width, bottom + width / 2), { fill: 'none', dashed: true }),
  circle([-0.18 * width, bottom + 0.78 * width], width / 14, { fill: 'white' }),
]);

export const SOLIDS = [CUBE, BOX, CYLINDER, CONE, SPHERE];

export const FLATS = BASICS.map((basic): Thing => {
  const { looks } = basic;
  return {
    name: basic.family.name,
    looks: msg`is thin as paper, ${looks}`,
    draw: (fill) => marksOf(basicAs(basic, fill)),
  };
});

export const solidly = (marks: Mark[], working = 0) => plane(marks, { layered: true, working });

export interface Search {
  prompt: Message;
  fitting: Thing[];
  among: Thing[];
  steps: [Message, Message];
}

function cardsOf(things: Thing[], random: Random) {
  const paints = drawPaints(random).filter((fill) => fill !== 'white');
  return things.map(({ draw, looks }, at) => {
    const fill = paints[at % paints.length] ?? 'teal';
    const shape = PAINTS[fill];
    return onCard(solidly(draw(fill, 1, random.pick([0.9, 1.2, 1.6]), 0)), msg`${shape} that ${looks}.`);
  });
}

/** Some that fit, and then three that do not. */
function deal({ fitting, among }: Search, count: number, random: Random) {
  const right = random.shuffle(fitting);
  const [key = CUBE] = right;
  const wrong = random.shuffle(among.filter((thing) => !fitting.includes(thing))).slice(0, 3);
  const cards = cardsOf([...[...right, key].slice(0, count), ...wrong], random);
  const slips = wrong.map(({ name, isSolid }, at) => ({
    card: cards[count + at] ?? [],
    slip: isSolid === key.isSolid ? MIXES_UP_SHAPE_NAMES : MIXES_UP_FLAT_AND_SOLID,
    note: isSolid ? msg`That is ${name}. It is solid.` : msg`That is ${name}. It is flat.`,
  }));
  const { name } = key;
  const figure = solidly(key.draw('teal', 1, 1.2, 0), key.isSolid ? 1 : 0);
  return { cards, slips, told: { solution: msg`This is ${name}.`, figure } };
}

export function findThing(search: Search, random: Random): CardDraft {
  const { cards, slips, told } = deal(search, 1, random);
  const mistakes = slips.map(({ slip, card, note }) => mistake(slip, card, note));
  return { ...told, prompt: search.prompt, steps: search.steps, answer: cards[0] ?? [], mistakes };
}

export function pickThings(search: Search, random: Random): HandsOn {
  const { cards, slips, told } = deal(search, 2, random);
  const { picking, ...made } = pickAll(cards, (card) => cards.indexOf(card) < 2, random);
  const mistakes = slips.map(({ slip, card }) =>
    mistake(
      slip,
      picking((each) => cards.indexOf(each) < 2 || each === card),
      search.steps[0],
    ),
  );
  return { ...told, ...made, prompt: search.prompt, steps: search.steps, mistakes };
}
