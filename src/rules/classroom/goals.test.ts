import fc from 'fast-check';
import { expect, test } from 'vitest';
import { someAnswer, someChild, SOME_TIME } from '../../testing/children';
import { wayToPlay } from '../players/way-to-play';
import { currentGoal, endGoals, goalProgress, mergeGoals, startGoal } from './goals';

const WORK = {
  skills: ['times-tables', 'add-within-20'],
  tables: [7],
  level: 2,
  pace: 'no-timer',
  target: 2,
};
const started = (changes = {}) => startGoal([], 'CODE', { ...WORK, ...changes }, SOME_TIME);

test('only the assigned work counts, and only while the goal lasts', () => {
  const answers = [
    someAnswer(-1, { level: 2 }),
    someAnswer(1, { level: 1 }),
    someAnswer(2, { level: 2, skill: 'rounding' }),
    someAnswer(3, { skill: 'times-tables', fact: '6x8', level: 2 }),
    someAnswer(4, { level: 2, outcome: 'wrong' }),
    someAnswer(5, { skill: 'times-tables', fact: '2x7' }),
    someAnswer(6, { level: 3 }),
    someAnswer(7, { level: 2 }),
  ];
  expect(goalProgress(started()[0], answers)).toEqual({ answered: 4, right: 3, reachedAt: someAnswer(6).at });
  const [left] = endGoals(started(), someAnswer(5).at);
  expect(goalProgress(left, answers)).toEqual({ answered: 2, right: 1, reachedAt: null });
});

test('a new code ends the goal before it, even where the clock was set back', () => {
  const goals = mergeGoals(startGoal(started(), 'NEXT', WORK, SOME_TIME - 1000), started());
  expect(goals).toHaveLength(2);
  expect(currentGoal(goals).code).toBe('NEXT');
  expect(currentGoal(endGoals(goals, SOME_TIME))).toBeUndefined();
});

test('goals merge the same in any order and when repeated', () => {
  const goal = fc.record({
    code: fc.constantFrom('A', 'C'),
    startedAt: fc.nat(2),
    endedAt: fc.option(fc.nat(3)),
    celebrated: fc.boolean(),
  });
  const goals = fc.array(goal, { maxLength: 4 });
  const sameAnyWay = (a, b, c) => {
    const merged = mergeGoals(mergeGoals(a, b), c);
    expect(mergeGoals(mergeGoals(c, b), a)).toEqual(merged);
    expect(mergeGoals(merged, b)).toEqual(merged);
  };
  fc.assert(fc.property(goals, goals, goals, sameAnyWay), { seed: 7 });
});

test('pace is the teacher’s, then the goal’s, then the child’s', () => {
  const { player } = someChild();
  const teacher = { ...player.teacher, pace: 'relaxed' };
  expect(wayToPlay({ ...player, goals: started(), teacher }).pace).toBe('relaxed');
  expect(wayToPlay({ ...player, goals: started() })).toMatchObject({
    pace: 'no-timer',
    setBy: { pace: 'goal' },
  });
  expect(wayToPlay({ ...player, goals: started({ pace: null }) }).pace).toBe('standard');
  expect(wayToPlay({ ...player, goals: endGoals(started(), SOME_TIME) }).pace).toBe('standard');
});
