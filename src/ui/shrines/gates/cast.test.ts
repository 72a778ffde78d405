import { expect, test } from 'vitest';
import { createRandom } from '../../../rules/random';
import { PUZZLE } from '../../../rules/shrines/gates';
import { filled } from '../../../rules/shrines/gates/room';
import { LEVELS } from '../../../rules/shrines/puzzle';
import { sampleSize } from '../../../testing/sample-size';
import { castOf, type Actor } from './cast';
import { layOut } from './layout';

const worthOf = (cast: Actor[], group: string) =>
  cast.filter(({ key }) => key.startsWith(group)).reduce((sum, { worth }) => sum + worth, 0);

test.each([
  [359, 510],
  [570, 315],
  [920, 700],
])('in a room of %i by %i the scarabs add up to the numbers, and all are in sight', (width, height) => {
  const random = createRandom(width);
  for (let dealt = 0; dealt < sampleSize(LEVELS, 50 * LEVELS); dealt++) {
    const { room, solution } = PUZZLE.deal(1 + (dealt % LEVELS), random);
    const right = solution.map((piece) => Number(piece.split('-')[1]));
    const plan = {
      slots: random.chance(0.5) ? right : random.shuffle(room.tray).slice(0, right.length),
      aim: 0,
    };
    const { herd } = filled(room, plan);
    const { events } = PUZZLE.run(room, plan);
    const layout = layOut(room, width, height);
    const castAt = (begun: number) => castOf(room, herd, events.slice(0, begun), layout);
    const isOutside = ({ x, y, size }: Actor) => Math.min(x, y, width - x, height - y) < size / 2;

    expect(worthOf(castAt(0), 'herd')).toBe(herd);
    expect(castAt(0).filter(isOutside)).toEqual([]);
    events.forEach(({ beat, at, gate, lane, left }, index) => {
      if (beat !== 'plate' && beat !== 'door') return;
      const cast = castAt(index + 1);
      const lanes = Array.from({ length: gate }, (_, each) => worthOf(cast, `lane-${at}-${each}-`));
      expect(lanes).toEqual(Array(gate).fill(lane));
      expect(worthOf(cast, `plate-${at + 1}`)).toBe(left);
      expect(worthOf(cast, `plate-${at + 2}`)).toBe(beat === 'door' ? lane : 0);
      expect(cast.filter(isOutside)).toEqual([]);
    });
  }
});

test('a room of no size still has its whole herd', () => {
  const room = { herd: 100, gates: [null], plates: [0], door: 10, tray: [2, 3, 4, 5, 6, 7, 8, 9, 10] };
  expect(castOf(room, room.herd, [], layOut(room, 0, 0))).toHaveLength(100);
});
