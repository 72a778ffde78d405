import { describe, expect, test } from 'vitest';
import { sampleSize } from '../../../testing/sample-size';
import { createRandom } from '../../random';
import { plain } from '../../words/show';
import { planOf } from '../puzzle';
import { PUZZLE } from '.';
import { dropping, type Room } from './room';

const TWO_GATES: Room = { herd: 47, gates: [null, null], plates: [2, 1], door: 4, tray: [2, 3, 4, 5, 9] };
const BACKWARD: Room = { herd: null, gates: [5], plates: [3], door: 4, tray: [20, 23, 28] };

const plan = (...pieces: string[]) => planOf(PUZZLE, TWO_GATES, pieces);

function tried(room: Room, ...pieces: string[]) {
  const made = planOf(PUZZLE, room, pieces);
  const run = PUZZLE.run(room, made);
  return { ...run, said: plain(PUZZLE.describeRun(room, made, run)) };
}

describe('placing', () => {
  test('gates fill the gaps in order, and one more takes the place of the last', () => {
    expect(plan('gate-5').slots).toEqual([5, null]);
    expect(plan('gate-5', 'gate-2', 'gate-9').slots).toEqual([5, 9]);
  });

  test('a gate that is pressed again comes back, and the next takes its gap', () => {
    expect(plan('gate-5', 'gate-2', 'gate-5').slots).toEqual([null, 2]);
    expect(plan('gate-5', 'gate-2', 'gate-5', 'gate-3').slots).toEqual([3, 2]);
  });

  test('a child who works back from the door can fill the last gap first', () => {
    expect(plan('slot-2', 'gate-2', 'gate-5').slots).toEqual([5, 2]);
  });

  test('a piece that the room lacks does nothing', () => {
    expect(plan('gate-7', 'slot-3', 'herd-5')).toEqual(plan());
  });

  test.each([
    { drag: 9, to: 0, slots: [9, 2] },
    { drag: 5, to: 1, slots: [2, 5] },
    { drag: 2, to: 0, slots: [2, 5] },
    { drag: 5, to: 0, slots: [5, 2] },
    { drag: 5, to: null, slots: [null, 2] },
    { drag: 9, to: null, slots: [5, 2] },
  ])('with 5 and 2 placed, dragging $drag to slot $to leaves $slots', ({ drag, to, slots }) => {
    const pieces = dropping(TWO_GATES, plan('gate-5', 'gate-2'), drag, to);
    expect(plan('gate-5', 'gate-2', ...pieces).slots).toEqual(slots);
  });
});

describe('marching', () => {
  test('a right plan opens the door and shows its divisions', () => {
    expect(tried(TWO_GATES, 'gate-5', 'gate-2').solved).toBe(true);
    const equations = PUZZLE.equations(TWO_GATES, plan('gate-5', 'gate-2'));
    expect(equations.map((equation) => plain(equation))).toEqual(['47 ÷ 5 = 9 R 2', '9 ÷ 2 = 4 R 1']);
  });

  test('the herd stops at the first plate that is wrong', () => {
    const { solved, events, said } = tried(TWO_GATES, 'gate-2', 'gate-5');
    expect(solved).toBe(false);
    expect(events.map(({ beat }) => beat)).toEqual(['enter', 'deal', 'plate', 'stuck']);
    expect(said).toBe('The gate makes 47 ÷ 2 = 23 R 1. The remainder is 1, but the plate needs 2.');
  });

  test('right plates do not open the door to a lane of the wrong length', () => {
    const { solved, said } = tried(TWO_GATES, 'gate-9', 'gate-2');
    expect(solved).toBe(false);
    expect(said).toContain('The lane has 2, but the door needs 4.');
  });

  test('exact gates work in either order', () => {
    const room = { ...TWO_GATES, herd: 24, plates: [0, 0] };
    expect([tried(room, 'gate-2', 'gate-3').solved, tried(room, 'gate-3', 'gate-2').solved]).toEqual([
      true,
      true,
    ]);
  });

  test('a chosen herd must have the remainder in it', () => {
    expect(BACKWARD.tray.map((herd) => tried(BACKWARD, `herd-${herd}`).solved)).toEqual([false, true, false]);
  });
});

test.each([
  { level: 1, gates: 1, most: 36, remainders: false },
  { level: 10, gates: 2, most: 100, remainders: false },
  { level: 11, gates: 1, most: 30, remainders: true },
  { level: 24, gates: 2, most: 60, remainders: true },
  { level: 31, gates: 3, most: 150, remainders: true },
  { level: 40, gates: 3, most: 999, remainders: true },
])('level $level has $gates gates and herds up to $most', ({ level, gates, most, remainders }) => {
  const random = createRandom(level);
  for (let dealt = 0; dealt < sampleSize(20, 2000); dealt++) {
    const { room, solution } = PUZZLE.deal(level, random);
    expect(room.gates).toHaveLength(gates);
    expect(tried(room, ...solution).events[0]?.herd).toBeLessThanOrEqual(most);
    expect(room.plates.some((plate) => plate > 0)).toBe(remainders);
  }
});
