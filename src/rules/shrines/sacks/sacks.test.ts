import { describe, expect, test } from 'vitest';
import { sampleSize } from '../../../testing/sample-size';
import { range } from '../../questions/whole-numbers';
import { createRandom } from '../../random';
import { plain } from '../../words/show';
import { LEVELS, planOf } from '../puzzle';
import { PUZZLE } from '.';
import { aim } from './aim';
import { areaOf, isSoil, squaresOf, type Field } from './field';
import { areaFormula } from './words';

const FIELD: Field = { w: 5, h: 4, pond: null, grid: 1, adds: false, sacks: [8, 10, 12] };
const L_FIELD: Field = { ...FIELD, pond: { x: 3, y: 0, w: 2, h: 2 } };
const LEFT = 'square-0-0 square-1-3';
const RIGHT = 'square-2-0 square-4-3';
const planned = (pieces: string, field = FIELD) => planOf(PUZZLE, field, pieces.split(' '));

describe('drawing', () => {
  test('any two opposite corners give the same bed, tapped or dragged', () => {
    for (const pieces of [
      'square-1-3 square-0-0',
      'square-1-0 square-0-3',
      'square-4-2 stake-0-3 square-1-0',
    ])
      expect(planned(pieces)).toEqual(planned(LEFT));
  });

  test('a bed stops at other beds and at the pond', () => {
    expect(planned(`${LEFT} square-4-3 square-0-0`).beds[1]).toMatchObject({ x: 2, y: 0, w: 3, h: 4 });
    expect(planned('square-0-0 square-4-1', L_FIELD).beds).toMatchObject([{ w: 3, h: 2 }]);
  });

  test('a slip is mended by moving a corner, and the bed keeps its sack', () => {
    for (const mend of ['square-1-1 square-1-2 square-1-3', 'stake-0-0 square-1-3'])
      expect(planned(`square-0-0 square-1-2 sack-0 ${mend}`)).toEqual(planned(`${LEFT} sack-0`));
  });

  test('the rake takes a stake, or the picked bed, or the last', () => {
    expect(planned(`${LEFT} square-3-3 rake`)).toMatchObject({ stake: null, beds: [{ x: 0 }] });
    expect(planned(`${LEFT} ${RIGHT} square-0-1 rake`).beds).toMatchObject([{ x: 2 }]);
    expect(planned(`${LEFT} ${RIGHT} sack-2 rake`).beds).toMatchObject([{ x: 0 }]);
  });

  test('water, and pieces that the room does not have, do nothing', () => {
    const empty = PUZZLE.emptyPlan(L_FIELD);
    for (const piece of [
      'square-4-0',
      'stake-4-0',
      'square-9-9',
      'square-1',
      'sack-3',
      'carry-3',
      'rake',
      '',
    ])
      expect(PUZZLE.press(L_FIELD, empty, piece)).toBe(empty);
  });

  test('a sack may come before its bed or after, and lies in one bed only', () => {
    expect(planned(`sack-0 ${LEFT}`)).toEqual(planned(`${LEFT} sack-0`));
    expect(planned(`${LEFT} sack-0 ${RIGHT} sack-0`).beds).toMatchObject([{ sack: null }, { sack: 0 }]);
    expect(planned(`${LEFT} sack-0 sack-0 sack-1`).beds).toMatchObject([{ sack: 1 }]);
    expect(planned(`${LEFT} ${RIGHT} carry-1 square-0-0`).beds).toMatchObject([{ sack: 1 }, { sack: null }]);
  });

  test('no presses put two beds on a square, or a bed off the soil', () => {
    const random = createRandom(1);
    let plan = PUZZLE.emptyPlan(L_FIELD);
    for (let turn = 0; turn < sampleSize(400, 50_000); turn++) {
      const [place, sack] = [`${random.int(0, 5)}-${random.int(0, 4)}`, random.int(0, 2)];
      const pieces = [
        `square-${place}`,
        `square-${place}`,
        `stake-${place}`,
        `sack-${sack}`,
        `carry-${sack}`,
      ];
      plan = PUZZLE.press(L_FIELD, plan, random.chance(0.07) ? 'rake' : random.pick(pieces));
      const squares = plan.beds.flatMap(squaresOf);
      const onSoil = squares.filter((square) => isSoil(L_FIELD, square));
      expect(new Set(onSoil.map(({ x, y }) => `${x} ${y}`)).size).toBe(squares.length);
    }
  });
});

describe('a finger', () => {
  const plan = planned(`${LEFT} sack-0`);

  test('that just misses a nook of the open soil gets it', () => {
    expect(aim(FIELD, plan, { x: 1.7, y: 1.3 }, 1)).toEqual({ x: 2, y: 0 });
    expect(aim(FIELD, plan, { x: 7, y: 2.7 }, 1)).toEqual({ x: 4, y: 3 });
  });

  test('gets any square by its middle, and the picked bed by its very corner', () => {
    for (const { x, y } of squaresOf({ x: 0, y: 0, w: 5, h: 4 }))
      expect(aim(FIELD, plan, { x: x + 0.5, y: y + 0.5 }, 1)).toEqual({ x, y });
    expect(aim(FIELD, planned(LEFT), { x: 1.9, y: 3.9 }, 1)).toEqual({ x: 1, y: 3 });
  });
});

describe('sowing', () => {
  const wrong = planned(`${LEFT} sack-1 ${RIGHT} sack-0`);

  test('waits for a covered field with a sack in each bed, right or wrong', () => {
    const plans = [planned(`${LEFT} sack-0`), planned(`${LEFT} sack-0 ${RIGHT}`), wrong];
    expect(plans.map((plan) => PUZZLE.isReady(FIELD, plan))).toEqual([false, false, true]);
  });

  test('goes row by row until the seeds run out, and says what went wrong', () => {
    const run = PUZZLE.run(FIELD, wrong);
    expect(run.solved).toBe(false);
    expect(run.events.flatMap((event) => (event.kind === 'row' ? event.flowers : []))).toEqual([
      2, 2, 2, 2, 3, 3, 2, 0,
    ]);
    expect(plain(PUZZLE.describeRun(FIELD, wrong, run))).toBe(
      'The bed of 4 by 2 needs 8, and its sack held 10. The birds got 2 seeds. ' +
        'The bed of 4 by 3 needs 12, and its sack held 8. That left 4 squares bare.',
    );
  });

  test('tells no area beforehand', () => {
    expect(plain(PUZZLE.describePlan(FIELD, planned(`${LEFT} ${RIGHT}`)))).not.toMatch(/8|12/);
  });

  test('ends with products, or with sums of rows for the youngest', () => {
    const plan = planned(`${LEFT} sack-0 ${RIGHT} sack-2`);
    const shown = (adds: boolean) => PUZZLE.equations({ ...FIELD, adds }, plan).map((each) => plain(each));
    expect(shown(false)).toEqual(['4 × 2 = 8', '4 × 3 = 12']);
    expect(shown(true)).toEqual(['2 + 2 + 2 + 2 = 8', '3 + 3 + 3 + 3 = 12']);
    expect(plain(areaFormula({ ...FIELD, adds: true }, { x: 0, y: 0, w: 7, h: 1 }))).toBe('1 × 7 = 7');
  });
});

test('every spare sack is 1 to 3 away from one that is needed, and seven sacks are the most', () => {
  const random = createRandom(2);
  for (const level of range(1, LEVELS).flatMap((each) => Array<number>(sampleSize(3, 200)).fill(each))) {
    const { room, solution } = PUZZLE.deal(level, random);
    const { beds } = planOf(PUZZLE, room, solution);
    const spares = room.sacks.filter((_, sack) => !beds.some((bed) => bed.sack === sack));
    for (const seeds of spares)
      expect([1, 2, 3]).toContain(Math.min(...beds.map((bed) => Math.abs(areaOf(bed) - seeds))));
    expect(room.sacks.length).toBeLessThanOrEqual(7);
  }
});
