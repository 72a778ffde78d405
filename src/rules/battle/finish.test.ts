import { describe, expect, test } from 'vitest';
import { AdventureDriver } from '../../testing/adventure-driver';
import { ITEM_IDS } from './items';
import { progressIn } from '../adventure/progress';
import { starsFor } from './finish';

describe('victory', () => {
  test.each([
    [5, 5, 3],
    [3, 4, 2],
    [9, 12, 2],
    [8, 11, 1],
    [2, 3, 1],
  ])('%s right of %s earns %s stars', (correct, answered, stars) => {
    expect(starsFor({ correct, answered })).toBe(stars);
  });

  test('it counts toward the door and the stats, and the enemy is gone', () => {
    const mimi = new AdventureDriver().winBattles(1).meet().wrong().next().win().next();
    expect(mimi.run).toMatchObject({ wins: 2, beaten: [0, 1] });
    expect(mimi.state.stats).toMatchObject({ battlesWon: 2, perfectBattles: 1 });
    expect(mimi.send({ type: 'start-battle', foe: 0, position: { x: 0, y: 0 } }).refused).toBe(
      'no-such-enemy',
    );
  });

  test('30% of ordinary wins drop an item, of every kind, into the bag', () => {
    const { state, context } = new AdventureDriver().meet().right(1).next().right(1);
    const drops = Array.from({ length: 4000 }, (_, random) => {
      const mimi = new AdventureDriver({ ...context, state: { ...state, random } }).next();
      const { drop } = mimi.battle.phase;
      expect(ITEM_IDS.filter((item) => mimi.state.inventory[item] === 1)).toEqual(drop ? [drop] : []);
      return drop;
    }).filter(Boolean);
    expect(Math.abs(drops.length / 4000 - 0.3)).toBeLessThan(0.02);
    expect(new Set(drops).size).toBe(5);
  });
});

describe('the boss', () => {
  test('the door opens after 8 wins', () => {
    const mimi = new AdventureDriver().winBattles(7);
    expect(mimi.meet('boss').refused).toBe('door-locked');
    expect(mimi.winBattles(1).meet('boss').battle.enemyHp).toBe(20);
  });

  test('HP is refilled before and after', () => {
    const mimi = new AdventureDriver({ state: { hp: 3 } }).winBattles(8);
    expect(mimi.state.hp).toBe(3);
    expect(mimi.meet('boss').state.hp).toBe(12);
    expect(mimi.wrong().next().win().state.hp).toBe(12);
    expect(mimi.next().meet('boss').wrong().next().send({ type: 'run-away' }).state.hp).toBe(12);
  });

  test('every boss drops an item', () => {
    const mimi = new AdventureDriver().winBattles(8);
    for (let win = 0; win < 25; win++) {
      expect(ITEM_IDS).toContain(mimi.meet('boss').win().battle.phase.drop);
      mimi.next();
    }
  });

  test('its stars are kept and never go down, and the region fills up again', () => {
    const mimi = new AdventureDriver().winBattles(8);
    expect(mimi.meet('boss').wrong().next().win().battle.phase).toMatchObject({
      stars: 2,
      firstBossWin: true,
    });
    expect(mimi.next().run).toEqual({ beaten: [], wins: 8, bossBeaten: true, stars: 2 });
    mimi.meet('boss').wrong().next().wrong().next().wrong().next().win();
    expect(mimi.battle.phase).toMatchObject({ stars: 1, firstBossWin: false });
    expect(mimi.next().run.stars).toBe(2);
    expect(mimi.beatBoss().run.stars).toBe(3);
  });

  test('Hard Mode opens once it is beaten, and keeps its own run', () => {
    const enterHard = { type: 'enter-region', regionId: 'sunny-village', hardMode: true };
    const mimi = new AdventureDriver();
    expect(mimi.send(enterHard).refused).toBe('hard-mode-locked');
    const normal = mimi.beatBoss().winBattles(1).run;
    expect(mimi.send(enterHard).run).toEqual({ beaten: [], wins: 0, bossBeaten: false, stars: 0 });
    expect(progressIn(mimi.beatBoss().state, 'sunny-village')).toMatchObject({
      normal,
      hard: { bossBeaten: true },
    });
  });

  test('a region with nobody left fills up when Mimi comes back', () => {
    const mimi = new AdventureDriver().winBattles(10);
    mimi.send({ type: 'enter-region', regionId: 'sunny-village', hardMode: false });
    expect(mimi.run).toMatchObject({ beaten: [], wins: 10 });
  });
});

describe('defeat', () => {
  test('with a life left: it is spent, HP is full, and the world stays as it was', () => {
    const mimi = new AdventureDriver().winBattles(2).meet('tally-goose').right().next();
    const { position } = mimi.state;
    expect(mimi.lose().battle.phase).toEqual({ name: 'lost', lifeSpent: true });
    expect(mimi.next().state).toMatchObject({ lives: 8, hp: 12, position, stats: { battlesLost: 1 } });
    expect(mimi.run).toMatchObject({ beaten: [0, 1], wins: 2 });
    expect(mimi.meet('tally-goose').battle.enemyHp).toBe(10);
  });

  test('with none left: half HP at the entrance, the enemies return, and the wins stay', () => {
    const mimi = new AdventureDriver({ state: { lives: 0 } }).winBattles(2).meet().lose();
    expect(mimi.battle.phase).toEqual({ name: 'lost', lifeSpent: false });
    expect(mimi.next().state).toMatchObject({ lives: 0, hp: 6, position: null });
    expect(mimi.run).toMatchObject({ beaten: [], wins: 2 });
    expect(mimi.beatBoss().run.bossBeaten).toBe(true);
  });
});
