import { expect, test } from 'vitest';
import { createRandom } from '../../../rules/random';
import { deal } from '../../../rules/shrines/hop/deal';
import { LEVEL_NUMBERS } from '../../../rules/shrines/levels';
import { courseOf } from './course';

/** The width of two digits in the smallest text. */
const NUMERAL_PX = 22;

test.each([
  [375, 300],
  [570, 195],
  [920, 480],
])(
  'in %i × %i every number lies in the box and clear of the others, also after a splash',
  (width, height) => {
    const random = createRandom(1);
    for (const level of LEVEL_NUMBERS.filter((each) => each % 4 === 0)) {
      const { room } = deal(level, random);
      for (const wet of [undefined, -3, room.start + 1, room.last + 4]) {
        const { spots } = courseOf(room, width, height, wet);
        const points = [...spots.values()];
        const gaps = points.flatMap((a, at) =>
          points.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
        );
        expect([...spots.keys()]).toEqual(
          expect.arrayContaining([room.start, room.door, ...room.pads, wet ?? 0]),
        );
        expect(points.filter(({ x, y }) => !(x > 0 && x < width && y > 0 && y < height))).toEqual([]);
        expect(Math.min(...gaps), `level ${level}`).toBeGreaterThan(NUMERAL_PX);
      }
    }
  },
);
