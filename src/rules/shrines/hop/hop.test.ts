import { describe, expect, test } from 'vitest';
import { IDEAS } from '../../../content/shrines/hop/ideas';
import { sampleSize } from '../../../testing/sample-size';
import { createRandom } from '../../random';
import { plain } from '../../words/show';
import { LEVEL_NUMBERS } from '../levels';
import { LEVELS, planOf } from '../puzzle';
import { PUZZLE } from '.';
import { LESSONS, RECIPES } from './recipes';
import type { Stream } from './stream';

const ROOM: Stream = {
  last: 10,
  start: 2,
  door: 5,
  pads: [6, 7],
  cards: [-4, -1, 1, 3, 4],
  twoWay: false,
  slots: 2,
};
const TWO_WAY: Stream = { ...ROOM, cards: [-4, -1, 1, 4], twoWay: true };

describe('laying cards', () => {
  test.each([
    ['a card takes the first empty slot', ['plus-4', 'minus-1'], [4, -1]],
    ['a laid card comes back, and leaves its slot empty', ['plus-4', 'minus-1', 'plus-4'], [null, -1]],
    ['a slot gives its card back', ['plus-4', 'minus-1', 'slot-0', 'plus-3'], [3, -1]],
    ['a card too many replaces the last', ['plus-4', 'minus-1', 'plus-1'], [4, 1]],
    ['a card can be dragged to a later slot', ['minus-1@1'], [null, -1]],
    ['laid cards trade places', ['plus-4', 'minus-1', 'plus-4@1'], [-1, 4]],
    ['a card dropped where it lay stays', ['plus-4', 'plus-4@0'], [4, null]],
    ['opposite cards are two cards', ['plus-4', 'minus-4'], [4, -4]],
    ['a card that the room lacks does nothing', ['plus-9'], [null, null]],
  ])('%s', (_, pieces, plan) => expect(planOf(PUZZLE, ROOM, pieces)).toEqual(plan));

  test('a card that goes both ways turns around, and is never laid twice', () => {
    expect(planOf(PUZZLE, TWO_WAY, ['plus-4', 'minus-4'])).toEqual([-4, null]);
    expect(planOf(PUZZLE, TWO_WAY, ['plus-4', 'minus-4@1'])).toEqual([null, -4]);
  });
});

test.each([
  [[4, -1], 'leap land leap land enter', 'Mimi lands on 5, and the door opens!'],
  [[-1, 4], 'leap splash float', 'Splash! 2 − 1 = 1, and there is only water on 1.'],
  [[4, 1], 'leap land leap land wonder', 'Mimi stops on 7, but the door is on 5.'],
  [[3, 1], 'leap land leap land wonder', 'Mimi stops on 6, but the door is on 5.'],
  [[-4, 1], 'leap splash float', 'Splash! Going back 4 from 2 takes Mimi past 0.'],
])('the plan %j plays out and says how it ended', (plan, acts, words) => {
  const run = PUZZLE.run(ROOM, plan);
  expect(run.solved).toBe(acts.endsWith('enter'));
  expect(run.events.map(({ act }) => act).join(' ')).toBe(acts);
  expect(plain(PUZZLE.describeRun(ROOM, plan, run))).toBe(words);
});

test('the closing equation follows the cards', () => {
  expect(PUZZLE.equations(ROOM, [4, -1]).map((each) => plain(each))).toEqual(['2 + 4 − 1 = 5']);
});

test('every level has a recipe, and every idea a lesson', () => {
  expect(RECIPES).toHaveLength(LEVELS);
  expect(Object.keys(LESSONS).map(Number)).toEqual(IDEAS.map(({ from }) => from));
});

test('pads lie in the stream, and no room has a way that leaves a slot empty', () => {
  const random = createRandom(1);
  for (const level of LEVEL_NUMBERS) {
    for (let dealt = 0; dealt < sampleSize(2, 200); dealt++) {
      const { room } = PUZZLE.deal(level, random);
      const stops = [room.start, room.door, ...room.pads];
      expect(new Set(stops.filter((at) => at >= 0 && at <= room.last)).size).toBe(stops.length);

      let plans: number[][] = [[]];
      for (let slot = 1; slot < room.slots; slot++) {
        const isFree = (plan: number[], card: number) =>
          !plan.includes(card) && !(room.twoWay && plan.includes(-card));
        plans = plans.flatMap((plan) =>
          room.cards.filter((card) => isFree(plan, card)).map((card) => [...plan, card]),
        );
        expect(plans.filter((plan) => PUZZLE.run(room, plan).solved)).toEqual([]);
      }
    }
  }
});
