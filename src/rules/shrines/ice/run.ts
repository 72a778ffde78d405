import { minus } from '../../questions/arithmetic';
import { fraction, type Value } from '../../questions/value';
import { leastCommonMultiple, sum } from '../../questions/whole-numbers';
import type { Run } from '../puzzle';
import { itemAt } from './item-at';
import { valueOf, type Plan, type Room } from './room';
import { pilesOf, rowsOf, type Pile } from './rows';

export interface Bridge {
  gap: Value;
  piles: Pile[];
  /** Counted in the blocks' own parts, so three sixths are 3/6. */
  length: Value;
  fit: 'exact' | 'short' | 'long';
  /** The hole that is left, or the end that juts, in the same parts where they can measure it. */
  off: Value;
}

export interface Event {
  /** The mist clears. Each bridge is laid, and Mimi crosses it, or dares it and finds it short or long. */
  type: 'clear' | 'lay' | 'cross' | 'dare' | 'short' | 'long' | 'door';
  gap: number;
}

export function lengthOf(piles: readonly Pile[]): Value {
  const parts = piles.map(({ size }) => size.denominator).reduce(leastCommonMultiple, 1);
  const tops = piles.map(({ blocks, size }) => (blocks.length * size.numerator * parts) / size.denominator);
  return fraction(sum(tops), parts);
}

export function bridgesOf(room: Room, plan: Plan): Bridge[] {
  const rows = rowsOf(room, plan.cuts);
  return room.gaps.map(valueOf).map((gap, at) => {
    const piles = pilesOf(rows, itemAt(plan.sleds, at));
    const length = lengthOf(piles);
    const over = minus(length, gap);
    const fit = over.numerator === 0 ? 'exact' : over.numerator < 0 ? 'short' : 'long';
    const parts = length.denominator % over.denominator === 0 ? length.denominator : over.denominator;
    const off = fraction((Math.abs(over.numerator) * parts) / over.denominator, parts);
    return { gap, piles, length, fit, off };
  });
}

export function run(room: Room, plan: Plan): Run<Event> {
  const events: Event[] = [{ type: 'clear', gap: 0 }];
  for (const [gap, { fit }] of bridgesOf(room, plan).entries()) {
    const types = fit === 'exact' ? (['lay', 'cross'] as const) : (['lay', 'dare', fit] as const);
    events.push(...types.map((type) => ({ type, gap })));
    if (fit !== 'exact') return { solved: false, events };
  }
  return { solved: true, events: [...events, { type: 'door', gap: room.gaps.length - 1 }] };
}
