import { expect, it } from 'vitest';
import { range } from '../../src/rules/questions/whole-numbers';
import { createRandom } from '../../src/rules/random';
import { PUZZLE } from '../../src/rules/shrines/ice';
import { LEVELS, planOf } from '../../src/rules/shrines/puzzle';
import { sampleSize } from '../../src/testing/sample-size';
import { MOST_BY_SHORTCUT } from './exam';
import { copyBothNumbers, search } from './ice';

function dealsOf(level: number, count: number) {
  const random = createRandom(level);
  return range(1, count).map(() => PUZZLE.deal(level, random));
}

it('deals no ice room that can be solved with a cut to spare', () => {
  const rooms = range(1, LEVELS).flatMap((level) =>
    dealsOf(level, sampleSize(3, 200)).map(({ room }) => room),
  );
  expect(rooms.filter((room) => search(room, room.cuts - 1))).toEqual([]);
});

it('asks for few presses, even in hundredths', () => {
  const deals = range(1, LEVELS).flatMap((level) => dealsOf(level, sampleSize(3, 200)));
  expect(Math.max(...deals.map(({ solution }) => solution.length))).toBeLessThanOrEqual(17);
});

it('lets a child copy the numbers from the signs only while that is the idea', () => {
  const random = createRandom(1);
  const won = range(1, LEVELS).filter((level) => {
    const rooms = dealsOf(level, sampleSize(15, 200)).map(({ room }) => room);
    const wins = rooms.filter(
      (room) => PUZZLE.run(room, planOf(PUZZLE, room, copyBothNumbers(room, random))).solved,
    );
    return wins.length / rooms.length > MOST_BY_SHORTCUT;
  });
  expect(won).toEqual([1, 2, 3, 4, 5]);
});
