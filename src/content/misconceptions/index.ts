import { ADDING } from './adding';
import { COMPARING } from './comparing';
import { COUNTING } from './counting';
import { DECIMALS } from './decimals';
import { EQUATIONS } from './equations';
import { FRACTION_ARITHMETIC } from './fraction-arithmetic';
import { FRACTIONS } from './fractions';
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
  ...FRACTIONS,
  ...FRACTION_ARITHMETIC,
  ...DECIMALS,
];
