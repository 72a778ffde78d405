import { ADDING } from './adding';
import { COMPARING } from './comparing';
import { COUNTING } from './counting';
import { DECIMALS } from './decimals';
import { DIVIDING } from './dividing';
import { EQUATIONS } from './equations';
import { FACTORS } from './factors';
import { FRACTION_ARITHMETIC } from './fraction-arithmetic';
import { FRACTIONS } from './fractions';
import type { Misconception } from './misconception';
import { MULTIPLYING } from './multiplying';
import { NEGATIVES } from './negatives';
import { ORDER_OF_OPERATIONS } from './order-of-operations';
import { PERCENTS } from './percents';
import { PLACE_VALUE } from './place-value';
import { RATIOS } from './ratios';
import { ROUNDING } from './rounding';
import { SKIP_COUNTING } from './skip-counting';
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
  ...SKIP_COUNTING,
  ...MULTIPLYING,
  ...FACTORS,
  ...DIVIDING,
  ...FRACTIONS,
  ...FRACTION_ARITHMETIC,
  ...DECIMALS,
  ...ORDER_OF_OPERATIONS,
  ...RATIOS,
  ...PERCENTS,
  ...NEGATIVES,
];
