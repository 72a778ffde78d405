import { msg, plural } from '@lingui/core/macro';
import {
  decimal,
  defineMistake,
  drawPair,
  drawUntil,
  type Figure,
  fraction,
  type Generator,
  math,
  mistake,
  mixed,
  onLine,
  operand,
  range,
  say,
  sizeOf,
  whole,
} from '../../../rules/questions/kit';
import { GOOD_TRY } from '../common/explanation';
import { USES_AN_EXTRA_NUMBER } from '../common/mistakes';
import { bothSigns, drawSign, lineWith, negated } from './signs';

const MISREADS_THE_SCALE = defineMistake('miscounts-from-zero', {
  name: msg`Counts toward 0 instead of away from it on the negative side`,
  tip: msg`Start at 0 and count outward, on both sides.`,
});

const MISTAKES_THE_ZERO = defineMistake('mistakes-what-zero-means', {
  name: msg`Takes 0 for nothing at all, or for an end of the scale`,
  tip: msg`Ask what both amounts are measured from, and mark that place 0.`,
});

/** What 0 is, an amount above it and one below it, and what 0 might mean, with the truth first. */
const SCENES = [
  [
    msg`Here 0 is sea level.`,
    {
      tell: (size: number) => msg`A gull flies ${size} feet above the sea.`,
      prompt: msg`What number shows where the gull is?`,
    },
    {
      tell: (size: number) => msg`A crab sits ${size} feet below the surface of the sea.`,
      prompt: msg`What number shows where the crab is?`,
    },
    [msg`Sea level`, msg`The bottom of the sea`, msg`The gull’s height`, msg`The crab’s depth`],
  ],
  [
    msg`Here 0 is where water freezes.`,
    {
      tell: (size: number) => msg`A cave is ${size} degrees warmer than freezing.`,
      prompt: msg`What is the temperature in the cave?`,
    },
    {
      tell: (size: number) => msg`A peak is ${size} degrees colder than freezing.`,
      prompt: msg`What is the temperature on the peak?`,
    },
    [
      msg`Where water freezes`,
      msg`No temperature at all`,
      msg`As warm as the cave`,
      msg`As cold as the peak`,
    ],
  ],
  [
    msg`Here 0 is no change in Mimi’s savings.`,
    {
      tell: (size: number) => msg`Mimi puts in ${size} dollars.`,
      prompt: msg`What number shows the money put in?`,
    },
    {
      tell: (size: number) => msg`Mimi takes out ${size} dollars.`,
      prompt: msg`What number shows the money taken out?`,
    },
    [
      msg`No change in her savings`,
      msg`No savings at all`,
      msg`All that she puts in`,
      msg`All that she takes out`,
    ],
  ],
] as const;

const written = (number: number) => msg`That is written ${number}.`;

const SIDES = msg`Numbers below 0 are negative, and those above it positive.`;

/** Amounts above and below 0, then opposites, then halves and fourths on a line. */
export const draft: Generator = (level, random) => {
  const sign = drawSign(random);
  if (level === 1) {
    const [size, other] = drawPair(random, [2, 30], [2, 30], (x, y) => x !== y);
    const [zero, above, below, [meaning, ...notMeant]] = random.pick(SCENES);
    if (random.chance(0.25)) {
      const between = msg`Both amounts are measured from 0.`;
      return {
        story: [above.tell(size), written(size), below.tell(other), written(-other)],
        prompt: msg`What does 0 mean here?`,
        answer: meaning,
        mistakes: notMeant.map((card) => mistake(MISTAKES_THE_ZERO, card, [GOOD_TRY, between])),
        solution: zero,
        steps: [between, SIDES],
        figure: lineWith([whole(size), whole(-other)]),
      };
    }
    const [asked, spare] = sign > 0 ? [above, below] : [below, above];
    const [answer, fact] = [whole(sign * size), asked.tell(size)];
    return {
      story: [zero, ...random.shuffle([fact, spare.tell(other)])],
      prompt: asked.prompt,
      ...bothSigns(answer, SIDES, whole(other), USES_AN_EXTRA_NUMBER, fact),
      solution: msg`The number is ${answer}.`,
      steps: [zero, SIDES],
      figure: lineWith([answer]),
    };
  }
  if (level === 2) {
    const [tenths, off] = [random.int(3, 99), drawSign(random)];
    const [given, twice] = [decimal(sign * tenths, 1), random.chance(0.4)];
    const answer = twice ? given : negated(given);
    const [mirror, back] = [
      msg`Opposites are as far from 0, on different sides.`,
      msg`The opposite of an opposite is the number itself.`,
    ];
    const work = twice ? math`−(−${operand(given)})` : math`−(${given})`;
    return {
      prompt: twice ? math`${work} = ?` : msg`What is the opposite of ${given}?`,
      ...bothSigns(
        answer,
        twice ? back : mirror,
        decimal(tenths + 10 * (tenths > 10 ? off : 1), 1),
        MISREADS_THE_SCALE,
        mirror,
      ),
      solution: math`${work} = ${answer}`,
      steps: [mirror, twice ? back : msg`Only the sign changes.`],
      figure: lineWith([answer, negated(answer)]),
    };
  }
  const parts = random.pick([2, 3, 4]);
  const top = drawUntil(
    () => random.int(1, 3 * parts - 1),
    (drawn) => drawn % parts > 0,
  );
  const [answer, wholes] = [mixed(sign * top, parts), Math.floor(top / parts)];
  const from = -3 + random.int(0, sign > 0 ? 2 : 2 - wholes);
  const to = 3 - random.int(0, sign > 0 ? 2 - wholes : 2);
  const lineOf = (label: string): Figure => ({
    kind: 'number-line',
    from,
    to,
    spaces: (to - from) * parts,
    marks: [
      ...range(from, to).map((at) => ({ at, label: say`${at}` })),
      { at: sizeOf(answer), label, highlight: true },
    ].sort((a, b) => a.at - b.at),
  });
  const [unit, spaces] = [fraction(1, parts), msg`${plural(top, { one: '# space', other: '# spaces' })}`];
  const outward = msg`Count outward from 0, in steps of ${unit}.`;
  const where =
    sign > 0 ? msg`The mark is ${spaces} to the right of 0.` : msg`The mark is ${spaces} to the left of 0.`;
  const rival = mixed(top + (wholes > 0 && random.chance(0.6) ? -parts : parts), parts);
  return {
    prompt: msg`What number is at the mark?`,
    picture: { figure: lineOf('?'), description: [msg`A line is marked in steps of ${unit}.`, where] },
    ...bothSigns(answer, where, rival, MISREADS_THE_SCALE, outward),
    solution: msg`The mark is at ${answer}.`,
    steps: [outward, where],
    figure: lineOf(answer.text),
    handsOn: () => ({
      prompt: msg`Move the marker to ${answer}.`,
      picture: undefined,
      input: onLine({ from: -3, to: 3, key: answer, step: unit }),
    }),
  };
};
