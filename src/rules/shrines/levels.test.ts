import { expect, test } from 'vitest';
import {
  afterRoom,
  easierLevel,
  lastOpenLevel,
  lessonDue,
  levelForGoal,
  needsShowing,
  newShrine,
  progressAt,
  startingLevel,
} from './levels';
import { SHRINES_PROGRESS } from './progress';

const IDEAS = [
  [1, 2],
  [6, 3],
  [11, 3],
  [16, 5],
].map(([from, grade]) => ({ from, grade }));

/** `+` is a solved room and `-` a miss. */
const played = (rooms, level = 3, shrine = newShrine(level)) =>
  [...rooms].reduce((outcome, room) => afterRoom(outcome.shrine, level, room === '+'), { shrine });

test.each([
  ['+++', 3, 0],
  ['++-', 1, 0],
  ['--+', 1, 0],
  ['++++', 4, 3],
  ['-++++', 4, 2],
  ['+-+-++++', 4, 2],
  ['---++++', 4, 1],
])('%s lights %i lanterns and earns %i stars', (rooms, lanterns, stars) => {
  expect(played(rooms)).toMatchObject({ lanterns, stars });
});

test('a passed level opens the next, starts afresh, and keeps its best stars', () => {
  const { shrine } = played('++++');
  expect([lastOpenLevel(shrine, 1), shrine.level]).toEqual([4, 4]);
  const again = played('---++++', 3, shrine);
  expect(again.stars).toBe(1);
  expect(progressAt(again.shrine, 3)).toEqual({
    stars: 3,
    rooms: 11,
    lanterns: 0,
    misses: 0,
    missesRunning: 0,
  });
  expect(lastOpenLevel(played('++++', 40).shrine, 1)).toBe(40);
});

test('a miss puts out a lantern only on its own level, and going back closes none', () => {
  const { shrine } = played('-', 1, played('++', 9).shrine);
  expect([progressAt(shrine, 9).lanterns, lastOpenLevel(shrine, 1)]).toEqual([2, 9]);
});

test('Mimi shows one only after three misses running', () => {
  expect(['--', '--+-', '+---'].map((rooms) => needsShowing(played(rooms).shrine, 3))).toEqual([
    false,
    false,
    true,
  ]);
  expect([1, 3, 6, 8].map((level) => easierLevel(IDEAS, level))).toEqual([null, 1, 1, 6]);
});

test('a child starts where their grade does, or the nearest below it', () => {
  expect([null, 0, 2, 3, 4, 7].map((grade) => startingLevel(IDEAS, grade))).toEqual([1, 1, 1, 6, 6, 16]);
});

test('a child who starts midway is taught the first idea, and then their own', () => {
  const due = (taught) => lessonDue(IDEAS, { ...newShrine(13), taught }, 13)?.from;
  expect([[], [1], [1, 11]].map(due)).toEqual([1, 11, undefined]);
});

test.each([
  [3, 0, false, 3],
  [3, 6, true, 6],
  [8, 6, false, 8],
  [20, 6, false, 6],
  [12, 6, true, 12],
])('from level %i, a goal from %i (begun: %s) leads to %i', (level, from, begun, wanted) => {
  expect(levelForGoal(IDEAS, level, from, begun)).toBe(wanted);
});

test('saves that were played apart keep the best stars, the most lanterns and every lesson', () => {
  const one = { hop: { ...played('+', 4, played('-++++').shrine).shrine, taught: [1] } };
  const other = {
    hop: { ...played('-+++', 4, played('++++').shrine).shrine, taught: [6] },
    ice: newShrine(6),
  };
  for (const { hop, ice } of [SHRINES_PROGRESS.join(one, other), SHRINES_PROGRESS.join(other, one)]) {
    expect(hop.levels).toMatchObject({ 3: { stars: 3, rooms: 5 }, 4: { lanterns: 3, misses: 1 } });
    expect([hop.taught.toSorted(), ice]).toEqual([[1, 6], other.ice]);
  }
});
