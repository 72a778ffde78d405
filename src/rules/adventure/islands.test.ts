import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../content/adventure/catalog';
import { AdventureDriver } from '../../testing/adventure-driver';
import { progressToCarry } from '../travel/travel-progress';
import { ADVENTURE_PROGRESS } from './join';
import { fitsCatalog, hasWonTheStory, isUnlocked, progressIn } from './progress';

const HARBOR = 'clockwork-harbor';
const onIsland = (options = {}) => new AdventureDriver({ region: HARBOR, ...options });
const sailTo = (hardMode) => ({ type: 'enter-region', regionId: HARBOR, hardMode });
const amounts = (bot, type) => bot.events.filter((event) => event.type === type).map(({ damage }) => damage);

test('an island is open from the start, and its boss opens Hard Mode and nothing of the story', () => {
  const bot = onIsland();
  expect(bot.send(sailTo(true)).refused).toBe('hard-mode-locked');
  const { state } = bot.beatBoss();
  expect(progressIn(state, HARBOR).normal.stars).toBe(3);
  expect([isUnlocked(state, 'meadow-maze', CATALOG), hasWonTheStory(state, CATALOG)]).toEqual([false, false]);
  expect(state.cutscene).toBeUndefined();
  expect(progressToCarry(state, 2, CATALOG)).toEqual(
    progressToCarry(new AdventureDriver().state, 2, CATALOG),
  );
  expect(bot.send(sailTo(true)).state.hardMode).toBe(true);
});

test('a battle left on an island fits this version before the islands have loaded', () => {
  const { state } = onIsland().meet();
  const unloaded = { ...CATALOG, islands: () => [] };
  expect(fitsCatalog(state, unloaded)).toBe(true);
  expect(fitsCatalog({ ...state, battle: { ...state.battle, foe: 10 } }, unloaded)).toBe(false);
  expect(fitsCatalog({ ...state, region: 'atlantis' }, unloaded)).toBe(false);
});

test('joining takes wins on an island, but not the bosses that its game only skipped', () => {
  const sailor = new AdventureDriver({ region: 'shadow-castle' }).send(sailTo(false)).winBattles(2).state;
  const joined = ADVENTURE_PROGRESS.join(new AdventureDriver().state, sailor);
  expect(progressIn(joined, HARBOR).normal.wins).toBe(2);
  expect(isUnlocked(joined, 'meadow-maze', CATALOG)).toBe(false);
  expect(joined.met).toEqual(sailor.met);
});

describe('the traits of Clockwork Harbor', () => {
  test.each([
    ['tick-tock-gull', [2, 4]],
    ['penny-pincher', [1, 2]],
  ])('the first two hits on %s do %j', (enemy, damage) => {
    const bot = onIsland().meet(enemy);
    expect([...amounts(bot.right(), 'enemy-hit'), ...amounts(bot.next().right(), 'enemy-hit')]).toEqual(
      damage,
    );
  });

  test('Inch Eel misses once, which ends a streak but spends no Lucky Collar', () => {
    const bot = onIsland().meet('inch-eel').right().next().give('lucky-collar').use('lucky-collar').wrong();
    expect(bot.events.at(-1)).toEqual({ type: 'enemy-missed' });
    expect(bot.state).toMatchObject({ hp: 12, streak: 0, charms: { luckyCollar: true } });
    expect(bot.next().wrong().next().wrong().state.hp).toBe(11);
  });

  test('Hefty Walrus always leaves a Sardine', () => {
    const drops = [1, 2, 3].map((seed) => onIsland({ seed }).meet('hefty-walrus').win().battle.phase.drop);
    expect(drops).toEqual(['sardine', 'sardine', 'sardine']);
  });

  test.each([
    [13, 2, 1],
    [12, 3, 2],
  ])('at %i health the Admiral takes %i and deals %i', (enemyHp, takes, deals) => {
    const { state } = onIsland().winBattles(8).meet('boss');
    const facing = () =>
      new AdventureDriver({ state: { ...state, streak: 0, battle: { ...state.battle, enemyHp } } });
    expect([amounts(facing().right(), 'enemy-hit'), amounts(facing().wrong(), 'mimi-hit')]).toEqual([
      [takes],
      [deals],
    ]);
  });
});
