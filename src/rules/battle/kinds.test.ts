import { expect, test } from 'vitest';
import { AdventureDriver } from '../../testing/adventure-driver';
import { kindOf } from '../questions/kinds';

const byHand = (options) => new AdventureDriver({ way: 'best', ...options });

test('a battle is won without choices, and an unfinished answer costs nothing', () => {
  const mimi = byHand().meet();
  const [before, { input }] = [mimi.state, mimi.battle.question];
  expect(input.kind).not.toBe('choice');
  mimi.send({ type: 'answer', response: kindOf(input).start(input), ms: 4000 });
  expect([mimi.refused, mimi.state]).toEqual(['unfinished', before]);
  expect(mimi.win().battle.phase).toMatchObject({ name: 'won', stars: 3 });
});

test('the lead-in has time for the hands, at the pace', () => {
  const mimi = byHand({ pace: 'relaxed' }).meet();
  const { skill, level, input } = mimi.battle.question;
  const { leadIn } = mimi.context.catalog.skills.find(({ id }) => id === skill).levels[level];
  expect(mimi.timing.leadIn).toBe((leadIn + kindOf(input).handlingSeconds(input)) * 2000);
});

test('a Fish Fossil is kept for choices', () => {
  const mimi = byHand().meet().give('fish-fossil').use('fish-fossil');
  expect([mimi.refused, mimi.state.inventory['fish-fossil']]).toEqual(['no-choices', 1]);

  const charmed = byHand({ state: { charms: { ...mimi.state.charms, fishFossil: 2 } } }).meet();
  expect([charmed.battle.struckOut, charmed.right().state.charms.fishFossil]).toEqual([null, 2]);
});
