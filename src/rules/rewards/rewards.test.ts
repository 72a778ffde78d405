import { describe, expect, test } from 'vitest';
import { edited } from '../../testing/children';
import { blankCard, mergeCards } from '../players/card';
import { beat, buy, findShells, follow, giveRibbon, keep, together, wear } from './changes';
import { members, rewardsOf } from './rewards';

const [BENCH, POND, HAT] = [
  { id: 'bench', price: 60 },
  { id: 'pond', price: 80 },
  { id: 'wear-hat', price: 20 },
];
const ribbons =
  (...skills) =>
  () => ({ earned: members('ribbon', skills) });
const START = edited(
  blankCard('zoe'),
  findShells('a', 100),
  ribbons('add:proficient'),
  beat('toad', 'goose'),
);

const after = (...changes) => rewardsOf(edited(START, ...changes));

/** What two tablets did apart, merged both ways round and twice over. */
function merged(here, there) {
  const [a, b] = [edited(START, ...here), edited(START, ...there)];
  expect(mergeCards(mergeCards(b, a), a)).toEqual(mergeCards(a, b));
  return mergeCards(a, b);
}

describe('on one tablet', () => {
  test('a thing is paid for once, and not at all without the shells', () => {
    expect(after(buy(BENCH), buy(BENCH), buy(POND))).toMatchObject({
      shells: 40,
      bought: new Set(['bench']),
    });
  });

  test('a later price changes no balance', () => {
    expect(after(buy(HAT), buy({ ...HAT, price: 70 })).shells).toBe(80);
  });

  test('Mimi wears only what was bought, and can take it off', () => {
    expect(after(wear('head', HAT.id)).wearing).toEqual({});
    expect(after(buy(HAT), wear('head', HAT.id)).wearing).toEqual({ head: HAT.id });
    expect(after(buy(HAT), wear('head', HAT.id), wear('head', null)).wearing).toEqual({});
  });

  test('a ribbon befriends only who was beaten, and a friend grows to three stages', () => {
    expect(after(giveRibbon('bunny'))).toMatchObject({ friends: {}, ribbons: 1 });
    expect(after(giveRibbon('toad'), giveRibbon('goose')).friends).toEqual({ toad: 1 });
    const grown = after(ribbons('a', 'b', 'c', 'd'), ...Array(4).fill(giveRibbon('toad')));
    expect(grown).toMatchObject({ friends: { toad: 3 }, ribbons: 2 });
  });

  test('only a friend follows', () => {
    expect(after(follow('toad')).follower).toBeNull();
    expect(after(giveRibbon('toad'), follow('toad')).follower).toBe('toad');
  });

  test('changes made together all land', () => {
    expect(after(together(findShells('a', 5), keep('sock')))).toMatchObject({
      shells: 105,
      keepsakes: new Set(['sock']),
    });
  });
});

describe('on two tablets', () => {
  test('each writer’s shells add up', () => {
    expect(rewardsOf(merged([findShells('a', 10)], [findShells('b', 7)])).shells).toBe(117);
  });

  test('the same purchase is paid for once', () => {
    expect(rewardsOf(merged([buy(BENCH)], [buy(BENCH)])).shells).toBe(40);
  });

  test('two purchases both stand, the balance shows zero, and the next shells are all there to spend', () => {
    const card = merged([buy(BENCH)], [buy(POND)]);
    expect(rewardsOf(card)).toMatchObject({ shells: 0, bought: new Set(['bench', 'pond']) });
    expect(rewardsOf(edited(card, findShells('a', 5), findShells('b', 20))).shells).toBe(25);
  });

  test('one ribbon that was given to two enemies makes two friends', () => {
    const card = merged([giveRibbon('toad')], [giveRibbon('goose')]);
    expect(rewardsOf(card)).toMatchObject({ ribbons: 0, friends: { toad: 1, goose: 1 } });
  });

  test('each part of an outfit has its own stamp', () => {
    const scarf = { id: 'wear-scarf', price: 10 };
    const card = merged([buy(HAT), wear('head', HAT.id)], [buy(scarf), wear('neck', scarf.id)]);
    expect(rewardsOf(card).wearing).toEqual({ head: HAT.id, neck: scarf.id });
  });
});
