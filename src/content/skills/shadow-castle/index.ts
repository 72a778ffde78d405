import type { Skill } from '../../../rules/questions/skill';
import { addSubtractNegatives } from './add-subtract-negatives';
import { discounts } from './discounts';
import { findWholeOrPercent } from './find-whole-or-percent';
import { multiplyDivideNegatives } from './multiply-divide-negatives';
import { orderNegatives } from './order-negatives';
import { orderOfOperations } from './order-of-operations';
import { percentOf } from './percent-of';
import { proportions } from './proportions';
import { unitRates } from './unit-rates';

export const SHADOW_CASTLE_SKILLS: readonly Skill[] = [
  orderOfOperations,
  proportions,
  unitRates,
  percentOf,
  findWholeOrPercent,
  orderNegatives,
  discounts,
  addSubtractNegatives,
  multiplyDivideNegatives,
];
