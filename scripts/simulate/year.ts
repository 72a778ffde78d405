// Is there something to come back for in every lesson of a school year, and is it fair?
import { THINGS } from '../../src/content/village/things';
import { WEARABLES } from '../../src/content/wardrobe/wearables';
import { gradeMark, GRADES } from '../../src/rules/questions/skill';
import { createRandom } from '../../src/rules/random';
import type { ForSale } from '../../src/rules/rewards/changes';
import { readFlags, wholeNumber } from '../flags';
import { CHILD_TYPES } from './children';
import { percentOf } from './my-level';
import { table, type Report, type Target } from './report';
import { LESSONS, playYear, type Pupil, type Year } from './school-year';

export const SHOP: readonly ForSale[] = [...THINGS, ...WEARABLES];

const WANTED = {
  novelty: 95,
  fullUntilWeek: 30,
  slowShare: 75,
  tapperShare: 10,
  math: 60,
  right: [75, 88] as const,
};

/** Milliseconds an answer. */
const [mashing, quick, usual, slow] = [1000, 4000, 7000, 14_000];
/** The first four are the fewest that give every row a figure. */
const KINDS: readonly (Pick<Pupil, 'ahead' | 'answerMs'> & Partial<Pupil>)[] = [
  { ahead: -2, answerMs: slow },
  { ahead: 1, answerMs: quick },
  { ahead: 0, answerMs: usual },
  { ahead: 0, answerMs: quick, type: 'tapper' },
  ...[0, -1, 1, 2].map((ahead) => ({ ahead, answerMs: slow })),
  ...[0, -1, -2, 2].map((ahead) => ({ ahead, answerMs: quick })),
  { ahead: 0, answerMs: mashing, type: 'tapper' },
];
const FEWEST_CHILDREN = 4;

/** Thirteen kinds and eight grades take turns, so 104 children are every kind in every grade. */
export function pupilsOf(children: number, seed: number): Pupil[] {
  const random = createRandom(seed);
  const inTurn = <T>(items: readonly T[], at: number) => items[at % items.length] as T;
  return Array.from({ length: children }, (_, at) => ({
    grade: inTurn(GRADES, at + seed),
    type: random.pick(CHILD_TYPES),
    seed: random.int(0, 2 ** 30),
    ...inTurn(KINDS, at),
  }));
}

const percent = (value: number) => `${value.toFixed(1)}%`;
const isTapper = ({ pupil }: Year) => pupil.type === 'tapper';

/** As in `simulate -- learner`: two years ahead, the ceiling keeps back the questions that would fit. */
const isInBand = ({ pupil: { grade, ahead } }: Year) => grade + ahead >= 0 && grade + ahead <= 7 && ahead < 2;

/** A kindergartner two years behind can know none of the questions, and so cannot be told from one who taps at random. */
const isBelowTheGame = ({ pupil: { grade, ahead } }: Year) => grade + ahead <= -2;

/** The share that is right at each true ability, over its children. */
function rightByAbility(years: readonly Year[]): number[] {
  return GRADES.map((ability) => years.filter(({ pupil }) => pupil.grade + pupil.ahead === ability))
    .filter((group) => group.length > 0)
    .map((group) => group.reduce((sum, { percentRight }) => sum + percentRight, 0) / group.length);
}

/** But for the last, every row goes by its worst child, so a slow child is compared with the richest quick one, and a tapper with the poorest. */
export function yearTargets(all: readonly Year[]): Target[] {
  const years = all.filter((year) => !isTapper(year) && !isBelowTheGame(year));
  const at = (ms: number) => years.filter(({ pupil }) => pupil.answerMs === ms);
  const quickShells = at(quick).map(({ shells }) => shells);
  const atLeast = (name: string, values: number[], least: number): Target => ({
    name,
    measured: percent(Math.min(...values)),
    wanted: `at least ${least}%`,
    met: Math.min(...values) >= least,
  });
  const none = (name: string, ids: string[]): Target => ({
    name,
    measured: [...new Set(ids)].join(' ') || 'none',
    wanted: 'none',
    met: ids.length === 0,
  });
  const band = (name: string, values: number[]): Target => ({
    name,
    measured: `${Math.min(...values).toFixed(1)} to ${percent(Math.max(...values))}`,
    wanted: `${WANTED.right.join(' to ')}%`,
    met: values.every((value) => value >= WANTED.right[0] && value <= WANTED.right[1]),
  });

  const emptied = Math.min(...years.map(({ emptiedInWeek }) => emptiedInWeek ?? Infinity));
  const tapped = Math.max(
    ...all.filter(isTapper).map(({ shells }) => (100 * shells) / Math.min(...quickShells)),
  );
  const onLevel = years.filter(({ pupil }) => pupil.ahead === 0);
  return [
    atLeast(
      'children with something new in every lesson',
      [percentOf(years, ({ dull }) => dull === 0)],
      WANTED.novelty,
    ),
    atLeast(
      'children who can buy in the first lesson',
      [percentOf(years, ({ boughtAtOnce }) => boughtAtOnce)],
      100,
    ),
    {
      name: 'the shop is first emptied',
      measured: emptied === Infinity ? 'never' : `week ${emptied}`,
      wanted: `not before week ${WANTED.fullUntilWeek}`,
      met: emptied >= WANTED.fullUntilWeek,
    },
    atLeast(
      "slow and two years behind: of a quick child's shells",
      at(slow)
        .filter(({ pupil }) => pupil.ahead === -2)
        .map(({ shells }) => (100 * shells) / Math.max(...quickShells)),
      WANTED.slowShare,
    ),
    {
      name: "tapping at random: of a quick child's shells",
      measured: percent(tapped),
      wanted: `under ${WANTED.tapperShare}%`,
      met: tapped < WANTED.tapperShare,
    },
    atLeast(
      'time on math in a trip, at 7 s an answer',
      at(usual).map(({ percentMath }) => percentMath),
      WANTED.math,
    ),
    none(
      'at grade level: skills never met',
      onLevel.flatMap(({ unmet }) => unmet),
    ),
    none(
      'at grade level: major skills with under 3 reviews',
      onLevel.flatMap(({ unreviewed }) => unreviewed),
    ),
    band('answers right', rightByAbility(years.filter(isInBand))),
  ];
}

function yearTable(years: readonly Year[]): string {
  const header = [
    'grade',
    'ahead',
    'seconds',
    'type',
    'shells',
    'trip minutes',
    '% math',
    '% right',
    'on trips',
    'unmet',
    'story alone',
    'dull',
  ];
  const rows = years.map(({ pupil, ...year }) => [
    gradeMark(pupil.grade),
    ...[pupil.ahead, pupil.answerMs / 1000, pupil.type, year.shells].map(String),
    ...[year.tripMinutes, year.percentMath, year.percentRight, year.percentRightOnTrips].map((figure) =>
      figure.toFixed(1),
    ),
    ...[year.unmet.length, year.onlyStory, year.dull].map(String),
  ]);
  return table(header, rows);
}

export async function simulateYear(args: string[]): Promise<Report> {
  const { children = 2 * KINDS.length, seed = 1 } = readFlags(args, {
    children: wholeNumber(FEWEST_CHILDREN),
    seed: wholeNumber(0),
  });
  const years = [];
  for (const pupil of pupilsOf(children, seed)) years.push(await playYear(pupil, SHOP));
  const cost = SHOP.reduce((sum, { price }) => sum + price, 0);
  const about = `${LESSONS} lessons for each of ${years.length} children, seed ${seed}. The shop has ${SHOP.length} things for ${cost} shells.`;
  const key =
    '"Story alone" counts lessons in which only the story was new, and "dull" those in which nothing was.\n' +
    'The targets leave out kindergartners who are two years behind.';
  return { sections: [about, yearTable(years), key], targets: yearTargets(years) };
}
