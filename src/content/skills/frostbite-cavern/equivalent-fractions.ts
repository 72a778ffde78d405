import {
  defineSkill,
  type Draft,
  type Figure,
  greatestCommonFactor,
  type Level,
  mistake,
  type Mistakes,
  type Random,
  range,
  say,
  sizeOf,
  type Value,
} from '../../../rules/questions/kit';
import { barsOf, GRADE_4_DENOMINATORS, pieceNames, pieces } from '../methods/pieces';

type Pair = readonly [given: Value, wanted: Value];
type Place = 'numerator' | 'denominator';

const DENOMINATORS = [...GRADE_4_DENOMINATORS, 100];
/** Every two names for one amount under 2 that is not whole. */
const PAIRS = DENOMINATORS.flatMap((from) =>
  DENOMINATORS.flatMap((to) =>
    range(1, 2 * from)
      .filter((top) => from !== to && top % from !== 0 && (top * to) % from === 0)
      .map((top): Pair => [pieces(top, from), pieces((top * to) / from, to)]),
  ),
);

const scalesUp = ([given, wanted]: Pair) => wanted.denominator % given.denominator === 0;
const scalesDown = ([given, wanted]: Pair) => scalesUp([wanted, given]);
const isOneStep = (pair: Pair) => scalesUp(pair) || scalesDown(pair);
const isUnderOne = ([given]: Pair) => sizeOf(given) < 1;
const hasHundredths = (pair: Pair) => pair.some(({ denominator }) => denominator === 100);

/** Multiplying, then dividing or hundredths, then two steps or more than one whole. */
const KINDS: Record<Level, ((pair: Pair) => boolean)[]> = {
  1: [(pair) => isUnderOne(pair) && !hasHundredths(pair) && scalesUp(pair)],
  2: [
    (pair) => isUnderOne(pair) && !hasHundredths(pair) && scalesDown(pair),
    (pair) => isUnderOne(pair) && hasHundredths(pair) && isOneStep(pair),
  ],
  3: [
    (pair) => isUnderOne(pair) && !hasHundredths(pair) && !isOneStep(pair),
    (pair) => !isUnderOne(pair) && !hasHundredths(pair) && isOneStep(pair),
  ],
};

export const equivalentFractions = defineSkill({
  id: 'equivalent-fractions',
  name: 'Equal fractions',
  grade: 4,
  standard: '4.NF.A.1',
  prerequisites: ['name-a-fraction', 'times-tables'],
  levels: {
    1: { difficulty: 3.5, leadIn: 10 },
    2: { difficulty: 4.1, leadIn: 14 },
    3: { difficulty: 4.7, leadIn: 20 },
  },
  draft(level, random) {
    const pair = random.pick(PAIRS.filter(random.pick(KINDS[level])));
    // An answer of 1 is always the smallest choice.
    const asksTop = pair[1].numerator > 1 && random.chance(0.5);
    return findMissing(pair, asksTop ? 'numerator' : 'denominator', random);
  },
});

const noAdding = (grows: boolean) => `${grows ? 'Adding' : 'Subtracting'} does not work here.`;

export function findMissing(pair: Pair, missing: Place, random: Random): Draft {
  const [given, wanted] = pair;
  const known = missing === 'numerator' ? 'denominator' : 'numerator';
  const blank = missing === 'numerator' ? say`?/${wanted.denominator}` : say`${wanted.numerator}/?`;
  const common = greatestCommonFactor(given.numerator, given.denominator);
  const simpler = pieces(given.numerator / common, given.denominator / common);
  const oneStep = isOneStep(pair);
  const start = oneStep ? given : simpler;
  const [from, to, other] = [start[known], wanted[known], start[missing]];
  const factor = Math.max(from, to) / Math.min(from, to);
  const [sign, verb] = to > from ? ['×', 'multiply'] : ['÷', 'divide'];
  const [knownName, missingName] = missing === 'numerator' ? ['bottom', 'top'] : ['top', 'bottom'];
  const hint = oneStep
    ? say`${from} ${sign} ${factor} = ${to}, so ${verb} ${other} by ${factor} too.`
    : say`${given} = ${simpler}, so multiply both numbers in ${simpler} by ${factor}.`;
  const scale = (by: number, up = to > from) => (up ? other * by : other / by);

  const mistakes: Mistakes = [
    mistake(
      'adds-to-rename',
      given[missing] + to - given[known],
      `Good try! ${noAdding(to > given[known])} ${hint}`,
    ),
    mistake('renames-one-number', given[missing], `Good try! Both numbers must change. ${hint}`),
    !oneStep && mistake('renames-one-number', other, `Good start! There is one more step. ${hint}`),
    mistake('answers-the-scale-factor', factor, `Good start! There is one more step. ${hint}`),
    mistake(
      'scales-the-wrong-way',
      scale(factor, to < from),
      `Nearly! Change both numbers the same way. ${hint}`,
    ),
    mistake(
      'adds-to-rename',
      other + (to > from ? factor : -factor),
      `Good try! ${noAdding(to > from)} ${hint}`,
    ),
    ...[factor + 1, factor - 1, to].map((by) =>
      mistake('uses-the-wrong-factor', scale(by), `Nearly! Use the same number on top and bottom. ${hint}`),
    ),
  ];
  return {
    prompt: random.chance(0.5) ? say`${given} = ${blank}` : say`${blank} = ${given}`,
    answer: wanted[missing],
    min: missing === 'numerator' ? 1 : 2,
    max: hasHundredths(pair) ? 999 : 60,
    mistakes,
    steps: [
      ...(oneStep ? [] : [say`First divide top and bottom by ${common}: ${given} = ${simpler}.`]),
      say`Look at the ${knownName} numbers: ${from} ${sign} ${factor} = ${to}.`,
      say`Do the same to the ${missingName}: ${other} ${sign} ${factor} = ${wanted[missing]}.`,
      say`${given} and ${wanted} are the same amount.`,
    ],
    figure: hasHundredths(pair)
      ? besideHundredths(given.denominator === 100 ? wanted : given)
      : { kind: 'fraction-bars', bars: (oneStep ? pair : [given, simpler, wanted]).flatMap(barsOf) },
  };
}

function besideHundredths({ numerator, denominator }: Value): Figure {
  return {
    kind: 'double-number-line',
    topName: pieceNames(denominator),
    bottomName: 'hundredths',
    ticks: [...new Set([0, 1, numerator, denominator])].map((top) => ({
      at: top / denominator,
      top: pieces(top, denominator).text,
      bottom: pieces((100 * top) / denominator, 100).text,
      highlight: top === numerator,
    })),
  };
}
