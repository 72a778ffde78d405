import { range } from '../../questions/whole-numbers';
import type { Run } from '../puzzle';
import { areaOf, type Field } from './field';
import { isReady, type Bed, type Plan } from './plan';

/** Mimi leaps to each bed, sows its rows, and looks at what came up. Then she goes home. */
export type Sowing =
  | { kind: 'leap'; bed: number }
  | { kind: 'row'; bed: number; row: number; flowers: number }
  /** `spare` is below 0 when the seeds ran out. */
  | { kind: 'look'; bed: number; spare: number }
  | { kind: 'home' };

export const seedsFor = (field: Field, { sack }: Bed) => field.sacks[sack ?? -1] ?? 0;

export const spareIn = (field: Field, bed: Bed) => seedsFor(field, bed) - areaOf(bed);

export function sow(field: Field, plan: Plan): Run<Sowing> {
  const events = plan.beds.flatMap((bed, at): Sowing[] => [
    { kind: 'leap', bed: at },
    ...range(0, bed.h - 1).map((row): Sowing => {
      const left = Math.max(0, seedsFor(field, bed) - row * bed.w);
      return { kind: 'row', bed: at, row, flowers: Math.min(bed.w, left) };
    }),
    { kind: 'look', bed: at, spare: spareIn(field, bed) },
  ]);
  return {
    solved: isReady(field, plan) && plan.beds.every((bed) => spareIn(field, bed) === 0),
    events: [...events, { kind: 'home' }],
  };
}
