import { ADDING } from './adding';
import { COMPARING } from './comparing';
import { COUNTING } from './counting';
import { EQUATIONS } from './equations';
import type { Misconception } from './misconception';
import { NEGATIVES } from './negatives';
import { ORDER_OF_OPERATIONS } from './order-of-operations';
import { PERCENTS } from './percents';
import { PLACE_VALUE } from './place-value';
import { RATIOS } from './ratios';
import { ROUNDING } from './rounding';
import { SUBTRACTING } from './subtracting';

export type { Misconception };

export const MISCONCEPTIONS: readonly Misconception[] = [
  ...COUNTING,
  ...ADDING,
  ...SUBTRACTING,
  ...EQUATIONS,
  ...PLACE_VALUE,
  ...COMPARING,
  ...ROUNDING,
  ...ORDER_OF_OPERATIONS,
  ...RATIOS,
  ...PERCENTS,
  ...NEGATIVES,
];
