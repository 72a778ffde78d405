import { expect, test } from 'vitest';
import { SKILLS } from '../../content/skills';
import { someAnswer, someChild, SOME_TIME } from '../../testing/children';
import { course, someLaps, someSprint, withBest } from '../../testing/sprints';
import { DAY_MS, dayAt } from '../learner/days';
import { learnerFrom } from '../learner/learner';
import { createRandom } from '../random';
import { ALL_DAYS, childReport } from '../reports/child-report';
import { figureOf } from '../reports/sprint-report';
import { shellsInTurn } from '../rewards/shells';
import { courseOf, firstCourse, idOf } from './course';
import { answerTo, factsOf, nameOf } from './facts';
import { SPRINTS_PROGRESS } from './progress';
import { bestSoFar, factsToWorkOn, isEarnest, nextFact } from './run';
import { strengthsFrom } from './strengths';

const mashed = someLaps('add-5', 15, 60);

test.each(['', 'add', 'add-7', 'add-5-10', 'times-13', 'times-7-6', 'times-6-6', 'square-4', 'add-5-slow'])(
  '"%s" is no course',
  (id) => expect(courseOf(id)).toBeUndefined(),
);

test('a kindergartner starts on sums to 5 with no clock, and a third grader on the first tables', () => {
  expect([0, 1, 2, 3].map(firstCourse).map(idOf)).toEqual([
    'add-5-untimed',
    'add-10',
    'add-20',
    'times-2-5-10',
  ]);
});

test.each([
  ['add-5', 21, 0, 5],
  ['add-10', 45, 2, 10],
  ['add-20', 81, 4, 20],
  ['subtract-5', 20, 0, 5],
  ['subtract-10', 45, 1, 9],
  ['subtract-20', 53, 2, 10],
  ['times-7', 21, 14, 84],
  ['divide-3-7', 22, 2, 12],
])('%s has %d facts, with whole answers from %d to %d', (id, size, least, most) => {
  const answers = factsOf(course(id)).map(answerTo);
  expect([answers.length, Math.min(...answers), Math.max(...answers)]).toEqual([size, least, most]);
  expect(answers.every(Number.isInteger)).toBe(true);
});

test('a fact that was missed, here or in a battle, comes far more often, and never straight away again', () => {
  const tables = course('times-6-7-8');
  const record = [
    someSprint(0, 'times-6', someLaps('times-6', 9, 1)),
    someAnswer(1, { fact: '7x8', outcome: 'wrong' }),
  ];
  const [strengths, random, laps] = [strengthsFrom(record), createRandom(1), []];
  while (laps.length < 600) laps.push(nextFact(tables, laps, strengths, random));
  const names = laps.map(nameOf);
  const times = (name) => names.filter((other) => other === name).length;
  expect(Math.min(times('2x6'), times('7x8'))).toBeGreaterThan(3 * times('7x9'));
  expect(new Set(names).size).toBe(30);
  expect(names.filter((name, at) => names.slice(at + 1, at + 4).includes(name))).toEqual([]);
});

test('the best run is raced by the clock, or with no clock fact by fact', () => {
  const [best, laps] = [someLaps('add-10', 8, 1), someLaps('add-10', 2)];
  expect(bestSoFar(course('add-10'), best, laps, 30_000)).toBe(4);
  expect(bestSoFar(course('add-10-untimed'), best, laps, 30_000)).toBe(1);
});

test('the facts to work on are the missed ones, and the slow ones only against a clock', () => {
  const laps = someLaps('subtract-10', 19, 1).map((lap, at) => (at === 5 ? { ...lap, ms: 9000 } : lap));
  expect(factsToWorkOn(course('subtract-10'), laps).map(nameOf)).toEqual(['2−1', '4−3']);
  expect(factsToWorkOn(course('subtract-10-untimed'), laps).map(nameOf)).toEqual(['2−1']);
});

test('honest misses are a real try, and mashing and idling are not', () => {
  expect([someLaps('add-5', 0, 8), mashed, someLaps('add-5', 1)].map(isEarnest)).toEqual([
    true,
    false,
    false,
  ]);
});

test('Sprints move nothing that the learner believes', () => {
  const answers = [0, 3].map((number) =>
    someAnswer(number, { skill: 'times-tables', fact: '2x6', ms: 1500 }),
  );
  const sprints = [someSprint(1, 'times-6', someLaps('times-6', 2, 9)), someSprint(2, 'add-5', mashed)];
  const believed = (record) => ({ ...learnerFrom(record, 3, SKILLS), answered: 0, recent: [] });
  expect(believed([answers[0], ...sprints, answers[1]])).toEqual(believed(answers));
});

test('only a day’s first real Sprint earns shells, and a slow child earns as many as a quick one', () => {
  const tomorrow = { at: SOME_TIME + DAY_MS };
  const record = [
    someSprint(0, 'add-5', mashed),
    someSprint(1, 'add-5', someLaps('add-5', 45)),
    someSprint(2, 'add-10', someLaps('add-10', 45)),
    someSprint(3, 'add-5', someLaps('add-5', 4), tomorrow),
  ];
  const [earn, learner] = [shellsInTurn(SKILLS), learnerFrom([], 3, SKILLS)];
  expect(record.map((answer) => earn(answer, learner))).toEqual([0, 5, 0, 5]);
});

test('two tablets keep the better best of each course, either way round', () => {
  const ours = SPRINTS_PROGRESS.join(withBest('add-10', 12), withBest('times-7', 9));
  const theirs = SPRINTS_PROGRESS.join(withBest('add-10', 8), withBest('times-7', 14));
  const { bests } = SPRINTS_PROGRESS.join(ours, theirs);
  expect(bests).toMatchObject({ 'add-10': { right: 12 }, 'times-7': { right: 14 } });
  expect(SPRINTS_PROGRESS.join(theirs, ours).bests).toEqual(bests);
});

test('the report has facts a minute by week, a percent where there was no clock, and no other count moves', () => {
  const nextWeek = { at: SOME_TIME + 7 * DAY_MS };
  const answers = [
    someSprint(0, 'times-6', someLaps('times-6', 10, 1)),
    someSprint(1, 'times-7', someLaps('times-7', 14)),
    someSprint(2, 'times-7', someLaps('times-7', 3), { outcome: 'timeout' }),
    someSprint(3, 'add-5', mashed),
    someSprint(4, 'times-7', someLaps('times-7', 19), nextWeek),
    someSprint(5, 'add-5-untimed', someLaps('add-5', 17, 3), nextWeek),
  ];
  const scope = { skills: SKILLS, dayOf: dayAt, period: ALL_DAYS, now: nextWeek.at };
  const { sprints, total, skills, facts } = childReport({ player: someChild().player, answers }, scope);
  const figures = sprints.map(({ id, course, weeks }) => [
    id,
    ...[...weeks.values()].map((week) => figureOf(course, week)),
  ]);
  expect(figures).toEqual([
    ['times', 12, 19],
    ['add-5-untimed', 85],
  ]);
  expect([total.right + total.wrong + total.timeout, skills.size]).toEqual([0, 0]);
  expect([facts.get('2x6'), facts.get('2x7')]).toEqual(['missed', 'known']);
});
