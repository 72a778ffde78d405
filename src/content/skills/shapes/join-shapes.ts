import { msg } from '@lingui/core/macro';
import {
  type CardDraft,
  type Generator,
  mistake,
  plane,
  polygon,
  type Random,
} from '../../../rules/questions/kit';
import { onCard } from '../common/on-card';
import { drawPaints } from './methods/drawing';
import {
  CANNOT_PICTURE_THE_JOIN,
  cardFor,
  clueTo,
  joined,
  JOINS,
  othersThan,
  pushTogether,
  SECOND_JOINS,
  turnedJoin,
} from './methods/joining';
import { CONE, CUBE, CYLINDER, solidly, SPHERE, type Thing } from './methods/solids';
import { MIXES_UP_SHAPE_NAMES } from './mistakes';

function missingPiece(random: Random): CardDraft {
  const turn = 90 * random.int(0, 3);
  const all = JOINS.map((join) => turnedJoin(join, turn));
  const { whole, pieces } = random.pick(all);
  const [placed, missing] = random.shuffle(pieces) as typeof pieces;
  const [outline, first, name] = [whole.name, placed.name, missing.name];
  const others = othersThan(
    [name],
    all.flatMap((join) => join.pieces),
    random,
  );
  return {
    picture: {
      figure: plane([
        polygon(whole.points, { fill: 'white', dashed: true }),
        polygon(placed.points, { fill: 'teal' }),
      ]),
      description: [
        msg`The outline of ${outline}, partly filled by ${first}.`,
        ...clueTo(missing, (features) => msg`The white part has ${features}.`),
      ],
    },
    prompt: msg`Which piece fills the white part?`,
    answer: cardFor(missing),
    mistakes: others.map((other) =>
      mistake(
        CANNOT_PICTURE_THE_JOIN,
        cardFor(other),
        msg`Trace around just the white part, and match its sides.`,
      ),
    ),
    solution: msg`The missing piece is ${name}.`,
    steps: [msg`Trace around the white part.`, msg`Find the piece with the same sides.`],
    figure: joined({ whole, pieces: [placed, missing] }),
  };
}

const TOWERS = [CUBE, CYLINDER].flatMap((bottom) =>
  [CUBE, CYLINDER, CONE, SPHERE].map((top) => [bottom, top] as const),
);

function tower(random: Random): CardDraft {
  const [lower = 'teal', upper = 'yellow'] = drawPaints(random).filter((fill) => fill !== 'white');
  function cardOf([bottom, top]: readonly [Thing, Thing]) {
    const [below, above] = [bottom.looks, top.looks];
    const marks = top.draw(upper, top === CUBE ? 0.6 : 0.8, 0.8, 1.02);
    return onCard(
      solidly([...bottom.draw(lower, 1, 1, 0), ...marks], marks.length),
      msg`One that ${above} sits on one that ${below}.`,
    );
  }
  const inWords = ([{ name: bottom }, { name: top }]: readonly [Thing, Thing]) => msg`${top} on ${bottom}`;
  const [key = [CUBE, CONE] as const, ...others] = random.shuffle(TOWERS);
  const [answer, name] = [cardOf(key), inWords(key)];
  const [bottom, top] = [key[0].name, key[1].name];
  return {
    prompt: msg`Which is ${name}?`,
    answer,
    mistakes: others.slice(0, 3).map((other) => {
      const name = inWords(other);
      return mistake(MIXES_UP_SHAPE_NAMES, cardOf(other), msg`That is ${name}.`);
    }),
    solution: msg`This is ${name}.`,
    steps: [msg`Start with ${bottom}.`, msg`Put ${top} on top.`],
    figure: answer.figure,
  };
}

export const draft: Generator = (level, random) => {
  if (level === 1) return pushTogether(JOINS, random);
  if (level === 2) return missingPiece(random);
  return random.chance(0.5) ? tower(random) : pushTogether(SECOND_JOINS, random);
};
