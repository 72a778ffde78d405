import '../testing/page';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SHELLS_A_BOSS } from '../../rules/together/run';
import { excessOf, SEATS } from '../../rules/together/shield';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { someChild, someGoal } from '../../testing/children';
import { goalOf } from '../goals/goals';
import { guest, hasUnsavedWork, unsavedSessions } from '../players/current';
import { dismissGuest } from '../players/players';
import { Session } from '../players/session';
import { LOCK_MS, VERDICT_MS } from '../questions/turn';
import { rewardsIn } from '../rewards/rewards';
import { reopened } from '../testing/tablet';
import { Team } from './team';

vi.mock('../loading/reloads', () => ({ recoverFromFailedLoad: (error) => Promise.reject(error) }));
vi.mock('../sound/sounds', () => ({ playSound() {} }));
vi.mock('../../platform/speech', () => ({ sayAloud: () => () => {} }));

const until = async (isSo) => {
  while (!isSo()) await new Promise(setImmediate);
};
const childOn = (name, skill, settings = {}) =>
  Session.create(
    someChild({ name, id: crypto.randomUUID(), settings, edits: [someGoal({ skills: [skill], target: 50 })] })
      .player,
  );

async function begin(first = childOn('Ana', 'add-within-20'), second = childOn('Ben', 'add-within-100')) {
  const team = new Team(first, second);
  const stop = team.start();
  await until(() => team.mates.every(({ turn }) => turn.value));
  for (const seat of SEATS) team.send({ type: 'ready', seat });
  return { team, stop, ana: team.mates[0], ben: team.mates[1] };
}

/** As far as the next question, the explanation or a shield. */
async function answers(mate, right = true) {
  vi.advanceTimersByTime(LOCK_MS);
  const turn = mate.turn.value;
  turn.check((turn.question.value.input.correctIndex + Number(!right)) % 4);
  await until(() => turn.step.value === 'marked');
  vi.advanceTimersByTime(VERDICT_MS);
  if (right) await until(() => mate.turn.value !== turn);
}

beforeEach(async () => {
  await emptyDevice();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
});
afterEach(() => void vi.useRealTimers());

test('each child is asked from their own goal, and a miss stops one side alone', async () => {
  const { ana, ben, stop } = await begin();
  await answers(ana, false);
  await answers(ben);
  expect([ana.turn.value.step.value, ben.turn.value.step.value]).toEqual(['explaining', 'asking']);
  expect((await reopened(ana.session)).record.answers).toMatchObject([
    { skill: 'add-within-20', outcome: 'wrong' },
  ]);
  expect((await reopened(ben.session)).record.answers).toMatchObject([
    { skill: 'add-within-100', outcome: 'right' },
  ]);
  expect(goalOf(ben.session).right).toBe(1);
  stop();
});

test('each has their own pace, and no clock runs out while the voice is with the partner', async () => {
  const { team, ana, ben, stop } = await begin(childOn('Ana', 'add-within-20', { pace: 'no-timer' }));
  for (const mate of team.mates) await answers(mate);
  team.voice.read({ seat: 0, sentences: Array(200).fill('word'), language: 'en' });
  team.voice.read({ seat: 1, sentences: ['word'], language: 'en' });
  vi.advanceTimersByTime(140_000);
  expect(ben.turn.value.step.value).toBe('asking');
  vi.advanceTimersByTime(60_000);
  await until(() => ben.turn.value.verdict.value);
  expect([ana, ben].map(({ session }) => session.record.answers.at(-1).outcome)).toEqual([
    'right',
    'timeout',
  ]);
  stop();
});

test('a child plays on after giving their part, and both are paid alike for the boss', async () => {
  const { team, ana, ben, stop } = await begin();
  const givesPart = ({ seat, shield: { value } }) =>
    team.send({ type: 'part', seat, card: value.hands[seat].find((card) => !excessOf(value, seat, card)) });
  while (!ben.shield.value) await answers(ben);
  givesPart(ben);
  vi.advanceTimersByTime(2000);
  await until(() => ben.turn.value);
  while (team.run.value.held < team.run.value.hp) await answers(ben);
  await answers(ana);
  givesPart(ana);
  expect(team.run.value.phase).toBe('beaten');
  for (const { session } of team.mates) expect(rewardsIn(await reopened(session)).shells).toBe(SHELLS_A_BOSS);

  stop();
  expect(new Team(ana.session, ben.session).run.value, 'the run waits for them').toEqual(team.run.value);
});

test('a second child’s unsaved work is kept after they leave', () => {
  const unsaved = (guest.value = childOn('Ben', 'add-within-20'));
  expect(hasUnsavedWork()).toBe(true);
  dismissGuest();
  expect([guest.value, unsavedSessions.value]).toEqual([null, [unsaved]]);
});
