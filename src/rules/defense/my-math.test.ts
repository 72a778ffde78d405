import { beforeAll, expect, test } from 'vitest';
import { CATALOG } from '../../content/defense/catalog';
import { DefenseDriver, timesTables } from '../../testing/defense-driver';
import { DEFENSE_PROGRESS } from './join';
import { openRun } from './play';
import { boardOf, NOTHING_SAVED } from './saving';

let myMath;
beforeAll(async () => void (myMath = await timesTables()));

const afterRound = (record?) => new DefenseDriver({ myMath, record }).send({ type: 'start-round' }).fight();
const atBoss = () => new DefenseDriver({ myMath }).with({ round: 10 }).send({ type: 'start-round' });
const replies = (bot, hows) => hows.reduce((on, how) => on.reply(how).send({ type: 'next' }), bot);

test.each([
  [['right', 'right', 'right'], 75, 3],
  [['right', 'wrong', 'right'], 50, 1],
  [['right', 'skip', 'skip'], 25, 1],
  [['right', 'right', 'timeout'], 50, 0],
  [['wrong', 'wrong', 'wrong'], 0, 0],
])('after a round, %j earn £%d and leave a streak of %d', (hows, coins, streak) => {
  const bot = afterRound();
  const before = bot.run.coins;
  expect(replies(bot, hows).run).toMatchObject({
    round: 2,
    phase: { name: 'building' },
    coins: before + coins,
  });
  expect(bot.game.record.streak).toBe(streak);
});

test.each([
  [['right', 'right', 'right'], 0.8],
  [['wrong', 'right', 'right'], 1],
  [['right', 'skip', 'right'], 1],
  [['right', 'right', 'timeout'], 1],
])('before a boss, %j leave him %d of his HP, in a saved round too, and pay nothing', (hows, share) => {
  const bot = atBoss();
  const left = ({ field: { boss } }) => boss.hp / boss.fullHp;
  expect(left(replies(bot, hows.slice(0, 2)).game)).toBe(1);
  expect(replies(bot, hows.slice(2)).run).toMatchObject({ phase: { name: 'fighting' }, coins: 150 });
  expect(left(bot.game)).toBeCloseTo(share);
  expect(left(openRun(bot.fight(3).saved.run, undefined, CATALOG))).toBeCloseTo(share);
});

test('a streak is paid on the question that reaches it, and is kept apart from the bank’s, as the board is', () => {
  const bot = afterRound({ streak: 8, asked: [] });
  const { hearts } = bot.run;
  expect(replies(bot, ['right', 'right']).run).toMatchObject({
    hearts: hearts + 20,
    phase: { name: 'asking' },
  });
  expect(bot.saved.records).toEqual({ 'my-math': { streak: 10, asked: [] } });
  expect(boardOf(bot.run)).toBe('my-math');
});

test('of two tablets’ streaks the longer is kept', () => {
  const [short, long] = [2, 7].map((streak) => ({
    ...NOTHING_SAVED,
    records: { 'my-math': { streak, asked: [] } },
  }));
  expect([DEFENSE_PROGRESS.join(short, long), DEFENSE_PROGRESS.join(long, short)]).toEqual([long, long]);
});
