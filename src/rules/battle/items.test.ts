import { expect, test } from 'vitest';
import { AdventureDriver } from '../../testing/adventure-driver';
import { ITEM_IDS } from './items';

const fighting = (options = {}) => new AdventureDriver(options).meet('tally-goose');
const damage = (mimi) => mimi.events.find(({ type }) => type === 'enemy-hit').damage;

test('a Sardine restores 2 HP, in battle or while exploring, up to 12', () => {
  expect(
    fighting({ state: { hp: 5 } })
      .give('sardine')
      .use('sardine').state.hp,
  ).toBe(7);
  const mimi = new AdventureDriver({ state: { hp: 9 } }).give('sardine', 3);
  expect(mimi.use('sardine').state.hp).toBe(11);
  expect(mimi.use('sardine').state.hp).toBe(12);
  expect(mimi.use('sardine').refused).toBe('full-health');
  expect(mimi.state.inventory.sardine).toBe(1);
});

test('a Yarn Ball adds 5 s to every timer for one battle', () => {
  const mimi = fighting().give('yarn-ball').use('yarn-ball');
  expect(mimi.timing.countdown).toBe(20_000);
  expect(mimi.right().next().timing.countdown).toBe(20_000);
  expect(mimi.win().next().meet().timing.countdown).toBe(15_000);
});

test('a Yarn Ball is not wasted where there is no timer', () => {
  expect(fighting({ pace: 'no-timer' }).give('yarn-ball').use('yarn-ball').refused).toBe('no-timer');
});

test('Catnip waits for the next right answer and doubles it, bonuses included', () => {
  expect(
    damage(
      fighting({ state: { streak: 3 } })
        .give('catnip')
        .use('catnip')
        .right(1),
    ),
  ).toBe(8);
  const mimi = fighting().give('catnip').use('catnip').wrong().next();
  expect(damage(mimi.right())).toBe(4);
  expect(damage(mimi.next().right())).toBe(2);
});

test('a Lucky Collar blocks one hit', () => {
  const mimi = fighting({ state: { streak: 2 } })
    .give('lucky-collar')
    .use('lucky-collar');
  expect(mimi.wrong().state).toMatchObject({ hp: 12, streak: 0 });
  expect(mimi.next().wrong().state.hp).toBe(10);
});

test('a Fish Fossil strikes out one wrong choice on each of 3 questions, however often the game is paused', () => {
  for (let seed = 0; seed < 20; seed++) {
    const mimi = fighting({ seed }).give('fish-fossil').use('fish-fossil');
    const struck = [1, 2, 3, 4].map(() => {
      const { struckOut, question } = mimi.send({ type: 'ask-again' }).battle;
      expect(struckOut).not.toBe(question.input.correctIndex);
      mimi.wrong().next();
      return struckOut !== null;
    });
    expect(struck).toEqual([true, true, true, false]);
  }
});

test('a struck-out choice cannot be picked, and the record shows that three were on offer', () => {
  const mimi = fighting().give('fish-fossil').use('fish-fossil');
  expect(mimi.send({ type: 'answer', response: mimi.battle.struckOut, ms: 3000 }).refused).toBe(
    'no-such-choice',
  );
  expect(mimi.right().events[0].marking.choicesShown).toBe(3);
});

test.each(ITEM_IDS.filter((item) => item !== 'sardine'))(
  '%s is used up only when it does something',
  (item) => {
    const mimi = new AdventureDriver();
    expect(mimi.use(item).refused).toBe('none-left');
    expect(mimi.give(item, 2).use(item).refused).toBe('not-in-battle');
    expect(mimi.meet().use(item).use(item).refused).toBe('already-working');
    expect(mimi.state.inventory[item]).toBe(1);
  },
);
