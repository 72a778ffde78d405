import { expect, test } from 'vitest';
import { CATALOG } from '../../content/adventure/catalog';
import { AdventureDriver } from '../../testing/adventure-driver';

function countdown({ trait = 0, hardMode = false, yarn = false, ...context }) {
  const [village] = CATALOG.regions;
  const traits = [{ countdown: (seconds) => seconds + trait }];
  const regions = [{ ...village, wanderers: village.wanderers.map((enemy) => ({ ...enemy, traits })) }];
  const mimi = new AdventureDriver({
    catalog: { ...CATALOG, regions },
    state: { hardMode },
    ...context,
  }).meet();
  if (yarn) mimi.give('yarn-ball').use('yarn-ball');
  return mimi.timing.countdown;
}

test.each([
  [{}, 15],
  [{ trait: -3 }, 12],
  [{ hardMode: true }, 10],
  [{ trait: -3, hardMode: true }, 8],
  [{ yarn: true }, 20],
  [{ trait: -3, hardMode: true, yarn: true }, 13],
  [{ pace: 'relaxed' }, 30],
  [{ trait: -3, hardMode: true, yarn: true, pace: 'relaxed' }, 26],
])('the countdown with %o is %s s', (options, seconds) => {
  expect(countdown(options)).toBe(seconds * 1000);
});

test.each([{ pace: 'no-timer' }, { firstQuestion: true }])('nothing runs out with %o', (options) => {
  const mimi = new AdventureDriver(options).meet();
  expect(mimi.timing.countdown).toBeNull();
  expect(mimi.send({ type: 'time-out', ms: 1e9 }).refused).toBe('time-remains');
});

test('the lead-in is the level’s own, doubled when relaxed and longer with read-aloud', () => {
  const meet = (options) => new AdventureDriver({ grade: 3, ...options }).meet('tally-goose');
  const { skill, level } = meet({}).battle.question;
  const stated = CATALOG.skills.find(({ id }) => id === skill).levels[level].leadIn * 1000;
  expect(stated).toBeGreaterThan(0);
  expect(meet({}).timing.leadIn).toBe(stated);
  expect(meet({ pace: 'relaxed' }).timing.leadIn).toBe(stated * 2);
  expect(meet({ readAloud: true }).timing.leadIn).toBeGreaterThan(stated + 1000);
});

test('facts have no lead-in, and no skill has more than 60 s', () => {
  const leadIns = (skills) =>
    skills.flatMap(({ levels }) => Object.values(levels).map(({ leadIn }) => leadIn));
  expect(leadIns(CATALOG.skills.filter(({ id }) => id === 'add-within-20'))).toEqual([0, 0, 0]);
  expect(Math.max(...leadIns(CATALOG.skills))).toBeLessThanOrEqual(60);
});
