import { describe, expect, it } from 'vitest';
import { plain } from '../../words/show';
import { planOf } from '../puzzle';
import { PUZZLE } from '.';
import type { Room } from './room';

const ROOM: Room = {
  plank: [1, 1],
  chisels: [2, 3, 4],
  cuts: 2,
  gaps: [
    [2, 3],
    [1, 6],
  ],
  decimals: false,
};
const HALF_AND_SIXTHS = 'chisel-0 ice chisel-1 ice-1';

const planned = (pieces: string, room = ROOM) => planOf(PUZZLE, room, pieces.split(' '));

function played(pieces: string, room = ROOM) {
  const plan = planned(pieces, room);
  const run = PUZZLE.run(room, plan);
  return {
    solved: run.solved,
    events: run.events.map(({ type }) => type).join(' '),
    words: plain(PUZZLE.describeRun(room, plan, run)),
    equations: PUZZLE.equations(room, plan).map((equation) => plain(equation)),
  };
}

describe('planning in Ice Bridges', () => {
  it('cuts whether the chisel or the block is pressed first', () => {
    expect(planned('ice chisel-1')).toEqual(planned('chisel-1 ice'));
    expect(planned('ice chisel-1').cuts).toEqual([{ chisel: 1, block: 'ice' }]);
  });

  it('takes a cut back with all that was cut or loaded from it', () => {
    const loaded = `${HALF_AND_SIXTHS} ice-0 ice-1-0 sled-0`;
    expect(planned(`${loaded} ice-1`)).toEqual(planned('chisel-0 ice ice-0 sled-0'));
    expect(planned(`${loaded} chisel-0`)).toEqual(PUZZLE.emptyPlan(ROOM));
  });

  it('swaps the last chisel when no cut is left', () => {
    expect(planned(`${HALF_AND_SIXTHS} ice-1-0 sled-0 chisel-2`)).toEqual(
      planned('chisel-0 ice chisel-2 ice-1'),
    );
  });

  it('takes a block off its sled to cut it', () => {
    expect(planned('chisel-0 ice ice-1 sled-0 chisel-1 ice-1')).toEqual(planned(HALF_AND_SIXTHS));
  });

  it('gives back one block from its hollow, and all from the sled', () => {
    const loaded = 'chisel-2 ice ice-0 ice-1 sled-1';
    expect(planned(`${loaded} ice-0`).sleds).toEqual([[], ['ice-1']]);
    expect(planned(`${loaded} sled-1`).sleds).toEqual([[], []]);
  });

  it.each(['ice-2', 'ice-0-0', 'sled-0', 'sled-2', 'chisel-3', ''])('does nothing for "%s"', (piece) => {
    const plan = planned('chisel-0 ice');
    expect(PUZZLE.press(ROOM, plan, piece)).toBe(plan);
  });

  it('is ready when every sled is loaded and no block is in the air', () => {
    const plans = ['ice-0 sled-0', 'ice-0 sled-0 ice-1 sled-1', 'ice-0 sled-0 ice-1 sled-1 ice-2'];
    const ready = plans.map((pieces) => PUZZLE.isReady(ROOM, planned(`chisel-2 ice ${pieces}`)));
    expect(ready).toEqual([false, true, false]);
  });

  it("tells a screen reader no block's length", () => {
    expect(plain(PUZZLE.describePlan(ROOM, planned(`${HALF_AND_SIXTHS} ice-0 ice-1-0 ice-1-1 sled-0`)))).toBe(
      'Row 1 is the plank, cut into 2 equal parts. Row 2 is one piece from row 1, cut into 3 equal parts. ' +
        'The sled for 2/3 holds 1 piece from row 1 and 2 pieces from row 2. The sled for 1/6 is empty.',
    );
  });
});

describe('crossing the ice', () => {
  it('accepts any cuts that fit', () => {
    expect(played(`${HALF_AND_SIXTHS} ice-0 ice-1-0 sled-0 ice-1-2 sled-1`)).toMatchObject({
      solved: true,
      events: 'clear lay cross lay cross door',
      equations: ['1/2 + 1/6 = 2/3', '1/2 ÷ 3 = 1/6'],
    });
    expect(played('chisel-1 ice chisel-0 ice-0 ice-1 ice-2 sled-0 ice-0-1 sled-1').solved).toBe(true);
  });

  it('stops at the first bridge that is short or long, and says by how much', () => {
    expect(played(`${HALF_AND_SIXTHS} ice-0 sled-0 ice-1-0 sled-1`)).toMatchObject({
      solved: false,
      events: 'clear lay dare short',
      words: 'The gap is 2/3, but the bridge is 1/2. It is too short by 1/6.',
    });
    expect(played(`${HALF_AND_SIXTHS} ice-0 ice-1-0 sled-0 ice-1-1 ice-1-2 sled-1`)).toMatchObject({
      solved: false,
      events: 'clear lay cross lay dare long',
      words: 'The gap is 1/6, but the bridge is 2/6. It is too long by 1/6.',
    });
  });

  it("measures a hole in the bridge's own parts", () => {
    const room: Room = { ...ROOM, gaps: [[3, 4]] };
    expect(played('chisel-2 ice ice-0 sled-0', room).words).toContain('too short by 2/4');
  });

  it('adds decimals exactly', () => {
    const room: Room = { ...ROOM, chisels: [10, 10], gaps: [[8, 25]], decimals: true };
    expect(
      played('chisel-0 ice chisel-1 ice-9 ice-0 ice-1 ice-2 ice-9-0 ice-9-1 sled-0', room),
    ).toMatchObject({
      solved: true,
      equations: ['3 × 0.1 + 2 × 0.01 = 0.32'],
    });
  });

  it('writes mixed numbers', () => {
    const room: Room = { ...ROOM, plank: [3, 1], gaps: [[9, 4]] };
    expect(played('chisel-2 ice ice-0 ice-1 ice-2 sled-0', room).equations).toEqual([
      '3/4 + 3/4 + 3/4 = 2 1/4',
    ]);
  });
});
