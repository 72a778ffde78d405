import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SKILLS } from '../../content/skills';
import { pageVisible } from '../../platform/page';
import { openRun } from '../../rules/defense/play';
import { isWin, modeOf, oneForEachRun } from '../../rules/defense/saving';
import { byTeacher } from '../../rules/players/edits';
import { loadSkills } from '../../rules/questions/skill';
import { packSource } from '../../rules/quiz/pack-source';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { someChild, someGoal } from '../../testing/children';
import { buildsThoughtfully } from '../../testing/defense-bots';
import { DefenseDriver } from '../../testing/defense-driver';
import { goalOf } from '../goals/goals';
import { onBack, screen } from '../navigation/navigation';
import { shownScene } from '../navigation/stage-link';
import { Session } from '../players/session';
import { LOCK_MS } from '../questions/turn';
import { earlierGames } from '../saves/earlier-games';
import { entriesFor } from '../scores/leaderboards';
import { match as current } from './current';
import { Match } from './match';
import { savedDefense } from './saved';
import { myMathSource, skillsInPlay } from './my-math';
import { beginRun } from './start';

const { signal } = await vi.hoisted(() => import('@preact/signals'));
vi.mock('../../platform/page', () => ({ pageVisible: signal(true) }));
vi.mock('../../platform/input-kind', () => ({}));
vi.mock('../sound/sounds', () => ({ playSound() {} }));
vi.mock('../sound/music', () => ({ playMusic() {} }));
vi.mock('../loading/reloads', () => ({}));

const BEAT = 1300;
const wait = (ms) => vi.advanceTimersByTime(ms);
const atQuestion = () => new DefenseDriver({ difficulty: 'easy' }).send({ type: 'start-round' }).fight();
const atLastRound = () => new DefenseDriver().playUntil(buildsThoughtfully(), { round: 50 });

let match;

async function plays(bot, edits = []) {
  const session = Session.create(someChild().player);
  for (const edit of edits) await session.edit(edit);
  await session.saveGame(modeOf(bot.run), bot.saved);
  match = new Match(session, bot.game, bot.context);
}

/** Drops all that is in memory, and goes on from what is stored. */
async function comesBack() {
  const { session, game, context } = match;
  match.stop();
  await session.saver.save();
  const again = await Session.open(session.player.peek());
  const run = savedDefense(again, modeOf(game.run)).run;
  match = new Match(again, openRun(run, game.record, context.catalog), context);
}

function fightsUntil(done) {
  while (!done()) match.advance(100);
}

async function board() {
  await match.session.saver.save();
  return entriesFor('defense', match.session);
}

beforeEach(() => {
  emptyDevice();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  shownScene.value = 'defense';
  pageVisible.value = true;
});
afterEach(async () => {
  match.stop();
  await match.session.saver.save();
  vi.useRealTimers();
});

test.each([
  ['no-timer', null],
  ['relaxed', 60_000],
  [null, 30_000],
])('with the teacher’s pace at %s, the countdown is %s', async (pace, countdown) => {
  await plays(atQuestion(), [byTeacher({ teacherPace: pace })]);
  expect(match.quiz.timing.value.countdown).toBe(countdown);
  wait(BEAT + 45_000);
  expect(match.game.run.phase.name).toBe(pace ? 'asking' : 'marked');
});

test('a selection outlasts a pause and another child’s turn, and is submitted as the time runs out', async () => {
  await plays(atQuestion());
  const { choices, correctIndex: right } = match.game.run.phase.question.input;
  wait(BEAT + 5000);
  match.quiz.select(right);
  wait(7000);
  match.pause();
  wait(60_000);
  await comesBack();
  expect(match.quiz.turn.value.response.value).toBe(right);
  wait(BEAT + 17_999);
  expect(match.game.run.phase.name).toBe('asking');
  wait(1);
  expect(match.session.record.answers).toMatchObject([
    { outcome: 'right', chosen: choices[right], ms: 30_000 },
  ]);
});

test.each([
  [[2, 0], { outcome: 'right', chosen: '2, 5' }],
  [[0], { outcome: 'timeout', chosen: null }],
])(
  'where every right choice is required, %j is kept in a save and judged at the bell',
  async (picked, record) => {
    const bot = new DefenseDriver({ difficulty: 'easy' });
    const primes = { question: 'Primes?', answers: ['2', '4', '5', 'None'], correct: [0, 2], every: true };
    bot.context.source = packSource({ name: 'Pack', questions: [primes] });
    await plays(bot.send({ type: 'start-round' }).fight());
    wait(BEAT + LOCK_MS);
    match.quiz.select(picked);
    match.pause();
    await comesBack();
    expect(match.quiz.turn.value.response.value).toEqual(picked);
    wait(BEAT + 40_000);
    await comesBack();
    expect(match.game.run.phase.outcome).toBe(record.outcome);
    expect(match.session.record.answers).toMatchObject([{ ...record, kind: 'many', rightAnswer: '2 and 5' }]);
  },
);

test('a question that was left in its last second can be read again, and with no selection is a time-out', async () => {
  await plays(atQuestion());
  wait(BEAT + 29_500);
  match.pause();
  await comesBack();
  wait(BEAT + 9999);
  expect(match.game.run.phase.name).toBe('asking');
  wait(1);
  expect(match.game.run.phase.outcome).toBe('timeout');
});

test('the next question starts with nothing selected, and a prize is news only once', async () => {
  await plays(atQuestion());
  wait(BEAT + LOCK_MS);
  match.quiz.select(match.game.run.phase.question.input.correctIndex);
  match.quiz.turn.value.check();
  await vi.waitUntil(() => match.phase.value === 'marked');
  expect(match.quiz.justMarked.value).toBe(true);
  match.pause();
  expect(match.quiz.justMarked.value).toBe(false);
  await comesBack();
  expect([match.phase.value, match.quiz.justMarked.value]).toEqual(['marked', false]);
  match.send({ type: 'next' });
  match.start();
  fightsUntil(() => match.phase.value === 'asking');
  expect(match.quiz.turn.value.response.value).toBe(null);
});

test('a round that is put away waits where it stood, with what was built in it', async () => {
  await plays(new DefenseDriver());
  match.start();
  fightsUntil(() => match.game.field.tick >= 130);
  match.send({ type: 'build', spot: 3, kind: 'duckling' });
  fightsUntil(() => match.game.field.tick >= 190);
  pageVisible.value = false;
  const left = match.game;
  pageVisible.value = true;
  await comesBack();
  match.advance(100);
  expect(match.game).toEqual(left);
  match.start();
  match.advance(100);
  expect(match.game.field.tick).toBe(left.field.tick + 2);
});

test('a reload with no warning does not give back a lost heart', async () => {
  await plays(new DefenseDriver());
  match.start();
  fightsUntil(() => match.game.run.hearts < 100);
  const { hearts } = match.game.run;
  await comesBack();
  expect(match.game.run.hearts).toBe(hearts);
});

test('a win is on the leaderboard at once and only once, and a finished run can be brought back', async () => {
  await plays(atLastRound());
  match.start();
  fightsUntil(() => match.phase.value === 'won');
  const atOnce = await board();
  expect(atOnce.map((entry) => [entry.id, entry.points, isWin(entry)])).toEqual([[match.scoreId, 50, true]]);
  await comesBack();
  match.send({ type: 'end-run' });
  expect([await board(), match.scoreId]).toEqual([atOnce, atOnce[0].id]);
  expect(earlierGames(match.session).map(({ save }) => save)).toMatchObject([
    { state: { run: { round: 50 } } },
  ]);
});

test('a saved win with no entry gets one, and its endless rounds then take its place', async () => {
  await plays(new DefenseDriver().with({ round: 50, hearts: 1, phase: { name: 'won' } }));
  expect(await board()).toMatchObject([{ points: 50 }]);
  match.send({ type: 'next' });
  match.start();
  fightsUntil(() => match.phase.value === 'over');
  expect(oneForEachRun(await board())).toMatchObject([{ id: match.scoreId, points: 51 }]);
});

test('an ending never shares the screen with a pause or another dialog', async () => {
  await plays(new DefenseDriver().with({ hearts: 1 }));
  match.start();
  fightsUntil(() => match.phase.value === 'over');
  const closeDialog = onBack({ goBack() {}, overlay: true });
  wait(10 * BEAT);
  expect(match.covered.value).toBe(false);
  closeDialog();
  match.pause();
  expect([match.covered.value, match.paused.value]).toEqual([true, false]);
});

test('a new run puts one that is still in round 1 under Earlier games', async () => {
  await plays(new DefenseDriver().send({ type: 'build', spot: 3, kind: 'duckling' }));
  screen.value = 'defense-setup';
  beginRun(match.session, { map: 'oasis-loop', topics: null });
  current.value.stop();
  expect(await board()).toEqual([]);
  expect(earlierGames(match.session).map(({ save }) => save)).toMatchObject([
    { state: { run: { coins: 100 } } },
  ]);
});

async function playsMyMath(edits) {
  const session = Session.create(someChild({ edits }).player);
  const bot = new DefenseDriver({ myMath: myMathSource(session) });
  await loadSkills(skillsInPlay(session, bot.run));
  match = new Match(session, bot.send({ type: 'start-round' }).fight().game, bot.context);
}

async function answersRight() {
  wait(BEAT + LOCK_MS + 3000);
  match.quiz.turn.value.check(match.game.run.phase.question.input.correctIndex);
  await match.session.saver.save();
  await vi.waitFor(() => expect(match.phase.value).toBe('marked'));
}

test('under My math the teacher’s work is asked and its goal advances, through a kill and after Show me', async () => {
  await playsMyMath([someGoal({ skills: ['times-tables'], tables: [7] })]);
  const { coins } = match.game.run;
  await answersRight();
  match.send({ type: 'next' });
  match.quiz.turn.value.help();
  const { question } = match.game.run.phase;
  await comesBack();
  expect(match.game.run).toMatchObject({ coins: coins + 25, phase: { question, earlier: ['right'] } });
  await answersRight();

  const { session } = match;
  const asked = { mode: 'defense', skill: 'times-tables', fact: expect.stringContaining('7') };
  expect(session.record.answers).toMatchObject([asked, { ...asked, helped: true }]);
  expect(goalOf(session).right).toBe(2);
  expect(session.learner.value.skills.get('times-tables').counted).toBe(1);
  expect(match.game.run.coins).toBe(coins + 50);
});

test('with no work open, My math asks at the child’s level, and its answers count for mastery', async () => {
  await playsMyMath([]);
  const { skill } = match.game.run.phase.question;
  expect([2, 3]).toContain(SKILLS.find(({ id }) => id === skill).grade);
  await answersRight();
  expect(match.session.learner.value.skills.get(skill).standing.mastery).toBe('learning');
});
