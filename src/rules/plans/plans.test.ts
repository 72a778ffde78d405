import { expect, test } from 'vitest';
import { IDEAS } from '../../content/shrines/topics';
import { unitsOf } from '../../content/skills/units';
import { assignedShrine } from '../goals/assignment';
import { GRADES } from '../questions/skill';
import { addWork, copyWork, inTurn, moveWork, removeWork, shiftWork, undoOf } from './changes';
import { NO_PLANS, piecesOf, SAVED } from './plan';
import { someWork, yearOf } from './work';

const work = (from = null) => ({ ...someWork(['add-within-20'], 5), from });
const three = inTurn(addWork(NO_PLANS, 'reds', { a: work(10), b: work(20), c: work() }));
const listed = (plans, plan = 'reds') => piecesOf(plans, plan).map(({ id, from }) => `${id}${from ?? ''}`);
const shifted = (plans, id, by) => listed(inTurn(plans, shiftWork(plans, id, by)));

test('a shifted piece changes places, and first days stay in order', () => {
  expect(shifted(three, 'b', -1)).toEqual(['b10', 'a20', 'c']);
  expect(shifted(three, 'b', 1)).toEqual(['a10', 'c', 'b20']);
  expect(shifted(three, 'a', -1)).toEqual(listed(three));
});

test('pieces that two devices added in one place can still be put in any order', () => {
  const merged = inTurn(three, ...['d', 'e'].map((id) => addWork(three, 'reds', { [id]: work() })));
  expect(shifted(merged, 'e', -1)).toEqual(['a10', 'b20', 'c', 'e', 'd']);
});

test('a move keeps a piece’s id, a copy has its own, and saved work is undated and kept once', () => {
  const pieces = piecesOf(three, 'reds');
  const moved = inTurn(three, moveWork(three, pieces.slice(0, 1), 'blues'));
  expect([listed(moved), listed(moved, 'blues')]).toEqual([['b20', 'c'], ['a10']]);
  expect(listed(inTurn(copyWork(three, pieces.slice(0, 1), 'blues', () => 'new')), 'blues')).toEqual([
    'new10',
  ]);
  const saved = inTurn(
    three,
    copyWork(three, pieces, SAVED, () => 'one'),
  );
  expect(
    listed(
      inTurn(
        saved,
        copyWork(saved, pieces, SAVED, () => 'two'),
      ),
      SAVED,
    ),
  ).toEqual(['one']);
});

test('adding and removing can be undone', () => {
  for (const change of [removeWork(piecesOf(three, 'reds')), addWork(three, 'reds', { d: work() })]) {
    expect(listed(inTurn(three, change))).not.toEqual(listed(three));
    expect(listed(inTurn(three, change, undoOf(three, change)))).toEqual(listed(three));
  }
});

test.each(GRADES)('grade %i’s year has every skill once, in order and within its weeks', (grade) => {
  const units = unitsOf(grade);
  const around = () => ({ before: [], after: [someWork([], 1)] });
  const year = yearOf({ units, ideas: IDEAS, around, firstDay: 100, weeks: 36, today: 100 });
  expect(year.filter((piece) => !assignedShrine(piece)).flatMap(({ skills }) => skills)).toEqual(
    units.flatMap(({ skills }) => skills.map(({ id }) => id)),
  );
  const days = year.map(({ from }) => from ?? 100);
  expect(days).toEqual([...days].sort((a, b) => a - b));
  expect([year[0].from, days.at(-1)]).toEqual([null, 100 + 35 * 7]);
});
