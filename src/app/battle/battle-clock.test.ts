// The skills are not loaded ahead here, as they are not in the game.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { CATALOG } from '../../content/adventure/catalog';
import { SKILLS } from '../../content/skills';
import { newAdventure } from '../../rules/adventure/progress';
import { playerOf } from '../../rules/players/children';
import { byTeacher, signUp } from '../../rules/players/edits';
import { kindOf } from '../../rules/questions/kinds';
import { loadSkills } from '../../rules/questions/skill';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { onBack } from '../navigation/navigation';
import { shownScene } from '../navigation/stage-link';
import { Session } from '../players/session';
import { LOCK_MS } from '../questions/turn';
import { reopened } from '../testing/tablet';
import { BattleClock } from './battle-clock';
import { AdventureGame } from '../adventure/game';

const { signal } = await vi.hoisted(() => import('@preact/signals'));
vi.mock('../../platform/page', () => ({ pageVisible: signal(true) }));
vi.mock('../../platform/input-kind', () => ({}));
vi.mock('../sound/read-aloud', () => ({ readingAloud: { value: false } }));
vi.mock('../loading/reloads', () => ({ recoverFromFailedLoad() {} }));

let game, clock;
const question = () => game.state.value.battle.question;
const until = async (done) => {
  while (!done()) await new Promise(setImmediate);
};

function changeInPause(change) {
  clock.pause();
  change();
  clock.resume();
}

beforeEach(async () => {
  await emptyDevice();
  const session = Session.create(playerOf([signUp('ana', { name: 'Ana', cat: 1, outfit: 1, grade: 6 })]));
  game = new AdventureGame(session, newAdventure({ regionId: 'sunny-village', seed: 1 }, CATALOG));
  await loadSkills(game.skillsInPlay);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  shownScene.value = 'battle';
  game.send({ type: 'start-battle', foe: 0, position: { x: 0, y: 0 } });
  clock = new BattleClock(game);
});
afterEach(async () => {
  clock.stop();
  await game.session.saver.save();
  vi.useRealTimers();
});

test('a battle has choices until the child asks for more, and again where the teacher says so', () => {
  expect(question().input.kind).toBe('choice');
  changeInPause(() => game.session.changeSettings({ handsInBattles: true }));
  expect(question().input.kind).not.toBe('choice');
  changeInPause(() => game.session.edit(byTeacher({ teacherAnswers: 'choice' })));
  expect(question().input.kind).toBe('choice');
});

describe('an answer that is made but not checked', () => {
  let asked, made;
  beforeEach(() => {
    changeInPause(() => game.session.changeSettings({ handsInBattles: true }));
    [asked, made] = [question(), kindOf(question().input).solve(question().input)];
    vi.advanceTimersByTime(2000);
    clock.turn.value.respond(made);
  });

  async function handOver() {
    clock.pause();
    clock.stop();
    const session = await reopened(game.session);
    game = new AdventureGame(session, session.slot('adventure').save.state);
    game.send({ type: 'ask-again' });
    clock = new BattleClock(game);
  }

  test.each([
    ['a pause', () => changeInPause(() => vi.advanceTimersByTime(60_000))],
    ['another child’s turn', handOver],
  ])('outlasts %s with its clock, and hits with no speed bonus', async (_, interrupt) => {
    const { enemyHp } = game.state.value.battle;
    await interrupt();
    const turn = clock.turn.value;
    expect([question(), turn.response.value]).toEqual([asked, made]);
    vi.advanceTimersByTime(LOCK_MS);
    turn.check();
    await until(() => turn.verdict.value);
    expect(game.state.value.battle.enemyHp).toBe(enemyHp - 2);
    expect(game.session.record.answers).toMatchObject([{ outcome: 'right', ms: 2000 + LOCK_MS }]);
    expect(game.session.record.answers[0].helped).toBeUndefined();
  });

  test('is still helped after another child’s turn', async () => {
    clock.turn.value.help();
    await handOver();
    expect(clock.turn.value.helped.value).toBe(true);
  });

  test('gives way to choices, where the child asks for those in the pause', () => {
    changeInPause(() => game.session.changeSettings({ handsInBattles: false }));
    expect(question().input.kind).toBe('choice');
  });
});

test('help in a dialog keeps the question, and its answer hits with no speed bonus', async () => {
  const [turn, { enemyHp }] = [clock.turn.value, game.state.value.battle];
  turn.help();
  const closeDialog = onBack({ goBack() {}, overlay: true });
  turn.endHelp();
  closeDialog();
  vi.advanceTimersByTime(LOCK_MS);
  turn.check(kindOf(question().input).solve(question().input));
  await until(() => turn.verdict.value);
  expect(game.state.value.battle.enemyHp).toBe(enemyHp - 2);
});

test('My level, chosen in mid-battle, waits for its skills with the clock stopped', async () => {
  const asked = clock.turn.value;
  changeInPause(() => game.session.changeSettings({ source: 'my-level' }));
  expect(game.skillsInPlay.some((skill) => !skill.isLoaded())).toBe(true);
  expect([clock.turn.value === asked, asked.clock.askedAt.value]).toEqual([true, null]);
  await until(() => clock.turn.value !== asked);
  expect(game.skillsInPlay.every((skill) => skill.isLoaded())).toBe(true);
  expect(SKILLS.filter(({ grade }) => grade === 7).some((skill) => skill.isLoaded())).toBe(false);
});
