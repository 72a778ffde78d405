import { ADDING } from './adding';
import { COMPARING } from './comparing';
import { COUNTING } from './counting';
import { EQUATIONS } from './equations';
import type { Misconception } from './misconception';
import { PLACE_VALUE } from './place-value';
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
];
