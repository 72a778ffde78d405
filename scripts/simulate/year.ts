// Is there something to come back for in every lesson of a school year, and is it fair?
import { THINGS } from '../../src/content/village/things';
import { gradeMark, GRADES, type Grade } from '../../src/rules/questions/skill';
import { createRandom } from '../../src/rules/random';
import type { ForSale } from '../../src/rules/rewards/changes';
import { listOf, oneOf, readFlags, wholeNumber } from '../flags';
import { CHILD_TYPES } from './children';
import { percentOf, STRENGTHS } from './my-level';
import { table, type Report, type Target } from './report';
import { LESSONS, playYear, type Pupil, type Year } from './school-year';

export const SHOP: readonly ForSale[] = [...THINGS];

export const ANSWER_MS = { mashing: 1000, quick: 4000, usual: 7000, slow: 14_000 };
const WANTED = { novelty: 95, fullUntilWeek: 30, slowShare: 75, tapperShare: 10, math: 60, right: [75, 88] as const };

/** Each grade has every strength quick and slow, one child at the usual speed, and a hasty and a patient tapper. */
function pupilsOf(grades: readonly Grade[], children: number, seed: number): Pupil[] {
  const random = createRandom(seed);
  const { mashing, quick, usual, slow } = ANSWER_MS;
  const kinds = [
    ...STRENGTHS.flatMap((ahead) => [quick, slow].map((answerMs) => ({ ahead, answerMs }))),
    { ahead: 0, answerMs: usual },
    ...[mashing, quick].map((answerMs) => ({ ahead: 0, answerMs, type: 'tapper' as const })),
  ];
  return grades.flatMap((grade) =>
    kinds.flatMap((kind) =>
      Array.from({ length: children }, () => ({
        grade,
        type: random.pick(CHILD_TYPES),
        seed: random.int(0, 2 ** 30),
        ...kind,
      })),
    ),
  );
}

const percent = (value: number) => `${value.toFixed(1)}%`;
const isTapper = ({ pupil }: Year) => pupil.type === 'tapper';

/** As in `simulate -- learner`: two years ahead, the ceiling keeps back the questions that would fit. */
const isInBand = ({ pupil: { grade, ahead } }: Year) => grade + ahead >= 0 && grade + ahead <= 7 && ahead < 2;

/** Every row goes by its worst child, and shells are compared with the richest quick child of the same grade. */
export function yearTargets(all: readonly Year[]): Target[] {
  const years = all.filter((year) => !isTapper(year));
  const at = (ms: number) => years.filter(({ pupil }) => pupil.answerMs === ms);
  const shareOfQuick = ({ pupil, shells }: Year) =>
    (100 * shells) /
    Math.max(...at(ANSWER_MS.quick).filter((quick) => quick.pupil.grade === pupil.grade).map((quick) => quick.shells));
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
  const tapped = Math.max(...all.filter(isTapper).map(shareOfQuick));
  const onLevel = years.filter(({ pupil }) => pupil.ahead === 0);
  const banded = years.filter(isInBand);
  return [
    atLeast('children with something new in every lesson', [percentOf(years, ({ dull }) => dull === 0)], WANTED.novelty),
    atLeast('children who can buy in the first lesson', [percentOf(years, ({ boughtAtOnce }) => boughtAtOnce)], 100),
    {
      name: 'the shop is first emptied',
      measured: emptied === Infinity ? 'never' : `week ${emptied}`,
      wanted: `not before week ${WANTED.fullUntilWeek}`,
      met: emptied >= WANTED.fullUntilWeek,
    },
    atLeast(
      "slow and two years behind: of a quick child's shells",
      at(ANSWER_MS.slow).filter(({ pupil }) => pupil.ahead === -2).map(shareOfQuick),
      WANTED.slowShare,
    ),
    {
      name: "tapping at random: of a quick child's shells",
      measured: percent(tapped),
      wanted: `under ${WANTED.tapperShare}%`,
      met: tapped < WANTED.tapperShare,
    },
    atLeast('time on math in a trip, at 7 s an answer', at(ANSWER_MS.usual).map(({ percentMath }) => percentMath), WANTED.math),
    none('at grade level: skills never met', onLevel.flatMap(({ unmet }) => unmet)),
    none('at grade level: major skills with under 3 reviews', onLevel.flatMap(({ unreviewed }) => unreviewed)),
    band('answers right', banded.map(({ percentRight }) => percentRight)),
    band('answers right, on trips alone', banded.map(({ percentRightOnTrips }) => percentRightOnTrips)),
  ];
}

function yearTable(years: readonly Year[]): string {
  const header = ['grade', 'ahead', 'seconds', 'type', 'shells', 'trip minutes', '% math', '% right', 'on trips', 'unmet', 'story alone', 'dull'];
  const rows = years.map(({ pupil, ...year }) => [
    gradeMark(pupil.grade),
    ...[pupil.ahead, pupil.answerMs / 1000, pupil.type, year.shells].map(String),
    ...[year.tripMinutes, year.percentMath, year.percentRight, year.percentRightOnTrips].map((figure) => figure.toFixed(1)),
    ...[year.unmet.length, year.onlyStory, year.dull].map(String),
  ]);
  return table(header, rows);
}

export async function simulateYear(args: string[]): Promise<Report> {
  const { children = 1, grades = GRADES, seed = 1 } = readFlags(args, {
    children: wholeNumber(1),
    grades: listOf(oneOf(GRADES)),
    seed: wholeNumber(0),
  });
  const years = [];
  for (const pupil of pupilsOf(grades, children, seed)) years.push(await playYear(pupil, SHOP));
  const cost = SHOP.reduce((sum, { price }) => sum + price, 0);
  const about = `${LESSONS} lessons for each of ${years.length} children, seed ${seed}. The shop has ${SHOP.length} things for ${cost} shells.`;
  const key = '"Story alone" counts lessons in which only the story was new, and "dull" those in which nothing was.';
  return { sections: [about, yearTable(years), key], targets: yearTargets(years) };
}
