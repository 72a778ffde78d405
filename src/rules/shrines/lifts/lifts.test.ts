import { describe, expect, test } from 'vitest';
import { sampleSize } from '../../../testing/sample-size';
import { createRandom } from '../../random';
import { plain } from '../../words/show';
import { LEVELS, planOf } from '../puzzle';
import { PUZZLE } from '.';
import { sum, type Room } from './room';

const BARE: Room = {
  start: -3,
  goal: 4,
  rack: [],
  hooks: 0,
  worn: [],
  cuts: 0,
  gears: null,
  crates: 0,
  friendCrates: 0,
};
const TIES: Room = { ...BARE, rack: [2, 9, -2, -4], hooks: 2 };
const SWAP: Room = { ...BARE, rack: [2, -4], hooks: 1, worn: [2, -5], cuts: 1 };

function play(room: Room, ...pieces: string[]) {
  const plan = planOf(PUZZLE, room, pieces);
  const run = PUZZLE.run(room, plan);
  return {
    solved: run.solved,
    floors: run.events.slice(1, -1).map(({ floors }) => floors.mimi),
    equations: PUZZLE.equations(room, plan).map((equation) => plain(equation)),
    said: plain(PUZZLE.describeRun(room, plan, run)),
  };
}

describe('planning', () => {
  test('a bundle takes the first free hook, or the last hook when none is free', () => {
    expect(planOf(PUZZLE, TIES, ['rack-0', 'rack-1', 'hook-0', 'rack-3']).tied).toEqual([3, 1]);
    expect(planOf(PUZZLE, TIES, ['rack-0', 'rack-1', 'rack-2']).tied).toEqual([0, 2]);
  });

  test('a second press takes a choice back, and the scissors move to a new one', () => {
    expect(planOf(PUZZLE, SWAP, ['rack-0', 'worn-1', 'rack-0', 'worn-1'])).toEqual(PUZZLE.emptyPlan(SWAP));
    expect(planOf(PUZZLE, SWAP, ['worn-0', 'worn-1']).cut).toEqual([1]);
  });

  test.each(['hook-0', 'hook-5', 'rack-4', 'worn-0', 'rack', ''])(
    '"%s" does nothing to an empty plan',
    (piece) => {
      const plan = PUZZLE.emptyPlan(TIES);
      expect(PUZZLE.press(TIES, plan, piece)).toBe(plan);
    },
  );

  test('Go waits for every hook and all the scissors, and takes a wrong plan', () => {
    const plans = [['rack-1'], ['worn-0'], ['worn-0', 'rack-1']];
    expect(plans.map((pieces) => PUZZLE.isReady(SWAP, planOf(PUZZLE, SWAP, pieces)))).toEqual([
      false,
      false,
      true,
    ]);
  });
});

describe('a ride', () => {
  test('cutting off a sandbag goes up, and is written as subtracting a negative', () => {
    expect(play(SWAP, 'rack-0', 'worn-1')).toMatchObject({
      solved: true,
      floors: [2, 4],
      equations: ['−3 − (−5) + 2 = 4'],
    });
  });

  test('passing the door on the way is a miss, which is explained with its numbers', () => {
    expect(play({ ...TIES, goal: 6 }, 'rack-1', 'rack-3')).toMatchObject({
      solved: false,
      floors: [6, 2],
      said: 'The door is at floor 6, but Mimi stops at floor 2, because −3 + 9 + (−4) = 2.',
    });
  });

  test('gears scale the ride, and a crossed belt turns it around', () => {
    const room: Room = { ...BARE, goal: 3, rack: [4, -4], hooks: 1, gears: [2, 3] };
    expect(play(room, 'rack-0')).toMatchObject({ solved: true, equations: ['−3 + 3/2 × 4 = 3'] });
    expect(play({ ...room, gears: [2, -3] }, 'rack-1')).toMatchObject({
      solved: true,
      equations: ['−3 − 3/2 × (−4) = 3'],
    });
  });

  test('crates open one by one, and each holds all that was packed', () => {
    expect(play({ ...TIES, goal: 12, crates: 3 }, 'rack-1', 'rack-3')).toMatchObject({
      solved: true,
      floors: [2, 7, 12],
      equations: ['9 + (−4) = 5', '−3 + 3 × 5 = 12'],
    });
  });

  test('a lift with fewer crates waits for the other', () => {
    expect(play({ ...TIES, hooks: 1, goal: 1, crates: 1, friendCrates: 3 }, 'rack-2')).toEqual({
      solved: true,
      floors: [-5, -5, -5],
      equations: ['−3 + 1 × (−2) = −5', '1 + 3 × (−2) = −5'],
      said: 'The lifts meet at floor −5!',
    });
  });
});

describe('dealing', () => {
  const random = createRandom(7);
  const deals = Array.from({ length: LEVELS * sampleSize(4, 200) }, (_, at) =>
    PUZZLE.deal((at % LEVELS) + 1, random),
  );

  test('no bundle or pair of bundles reaches the goal while Go is still waiting', () => {
    for (const { room } of deals) {
      const pieces = [...room.rack.map((_, at) => `rack-${at}`), ...room.worn.map((_, at) => `worn-${at}`)];
      const early = pieces
        .flatMap((first, at) => [[first], ...pieces.slice(0, at).map((second) => [first, second])])
        .map((pressed) => planOf(PUZZLE, room, pressed))
        .filter((plan) => !PUZZLE.isReady(room, plan) && PUZZLE.run(room, plan).solved);
      expect(early, JSON.stringify(room)).toEqual([]);
    }
  });

  test('a lift starts where its bundles hold it, and gears never stop it between floors', () => {
    for (const { room } of deals) {
      if (room.cuts) expect(sum(room.worn)).toBe(room.start);
      expect(room.rack.filter((bundle) => bundle % (room.gears?.[0] ?? 1))).toEqual([]);
    }
  });

  test.each([11, 12])('level %i mixes rooms of one cut and of two, and its lesson has one', (level) => {
    const cutsOf = (make: typeof PUZZLE.deal) =>
      new Set(Array.from({ length: 20 }, () => make(level, random).room.cuts));
    expect(cutsOf(PUZZLE.deal)).toEqual(new Set([1, 2]));
    expect(cutsOf(PUZZLE.lesson)).toEqual(new Set([1]));
  });

  test('the lesson on cutting cuts off a sandbag', () => {
    const { room, solution } = PUZZLE.lesson(11, random);
    expect(play(room, ...solution).equations[0]).toMatch(/ − \(−\d\) = /);
  });
});
