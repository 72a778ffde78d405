import { expect, test } from 'vitest';
import { AdventureDriver } from '../../testing/adventure-driver';
import { FULL_CHARGE, type Power } from './powers';

const CHARGED = { charge: FULL_CHARGE, shield: 0, pounce: 0 };
const USE = { type: 'use-power' } as const;

const onIsland = (power: Power, stage: number, state = {}) =>
  new AdventureDriver({ region: 'origami-isle', helper: { power, stage }, state }).meet('boxfish');
const damage = (mimi) => mimi.events.find(({ type }) => type === 'enemy-hit').damage;

test('four right answers charge a power, across battles, and a miss takes nothing away', () => {
  const mimi = onIsland('shield', 1).right().next().wrong().next();
  expect(mimi.state.help.charge).toBe(1);
  expect(mimi.win().next().meet('boxfish').send(USE).refused).toBe('not-charged');
  expect(mimi.right().send(USE).refused).toBe('not-asking');
  expect(mimi.next().right().next().state.help).toEqual(CHARGED);
  expect(mimi.send(USE).state.help).toEqual({ charge: 0, shield: 1, pounce: 0 });
});

test.each([1, 2, 3])(
  'at stage %i a friend gives back that many hearts, or blocks that many hits',
  (stage) => {
    expect(onIsland('heal', stage, { hp: 3, help: CHARGED }).send(USE).state.hp).toBe(3 + 2 * stage);
    const mimi = onIsland('shield', stage, { help: CHARGED }).send(USE);
    for (let hit = 0; hit < stage; hit++) expect(mimi.wrong().next().state.hp).toBe(12);
    expect(mimi.wrong().state.hp).toBe(11);
  },
);

test.each([1, 2, 3])('a pounce of stage %i waits for a right answer, and adds to that one alone', (stage) => {
  const mimi = onIsland('pounce', stage, { help: CHARGED }).send(USE).wrong().next();
  expect(damage(mimi.right())).toBe(2 + 2 * stage);
  expect(mimi.state.help.pounce).toBe(0);
});

test('a power that would do nothing keeps its charge, and none heals past full health', () => {
  expect(onIsland('heal', 1, { help: CHARGED }).send(USE).refused).toBe('full-health');
  expect(onIsland('heal', 3, { hp: 11, help: CHARGED }).send(USE).state.hp).toBe(12);
  const shielded = onIsland('shield', 2, { help: { ...CHARGED, shield: 1 } }).send(USE);
  expect([shielded.refused, shielded.state.help.charge]).toEqual(['already-working', FULL_CHARGE]);
});

test.each(['heal', 'shield', 'pounce'] as const)(
  '%s leaves the question and the enemy as they were',
  (power) => {
    const mimi = onIsland(power, 3, { hp: 3, help: CHARGED });
    const { battle } = mimi;
    expect(mimi.send(USE).events).toEqual([{ type: 'power-used' }]);
    expect(mimi.battle).toEqual(battle);
  },
);

test('in the story’s regions a friend does nothing, and what it gave on an island waits', () => {
  const help = { charge: 2, shield: 1, pounce: 6 };
  const helper = { power: 'heal', stage: 3 } as const;
  const mimi = new AdventureDriver({ helper, state: { help } }).meet('plus-piglet');
  expect(damage(mimi.right())).toBe(2);
  expect(mimi.next().wrong().next().state).toMatchObject({ hp: 11, help });
  const charged = new AdventureDriver({ helper, state: { hp: 3, help: CHARGED } }).meet();
  expect(charged.send(USE).refused).toBe('not-charged');
});
