import type { Skill } from '../../../rules/questions/skill';
import { divisionFacts } from './division-facts';
import { divisionStories } from './division-stories';
import { equalShares } from './equal-shares';
import { longDivision } from './long-division';
import { missingNumberDivision } from './missing-number-division';
import { quotientAndRemainder } from './quotient-and-remainder';
import { remainderStories } from './remainder-stories';
import { twoDigitDivisors } from './two-digit-divisors';

export const DESERT_DUNES_SKILLS: readonly Skill[] = [
  equalShares,
  divisionFacts,
  missingNumberDivision,
  divisionStories,
  longDivision,
  quotientAndRemainder,
  remainderStories,
  twoDigitDivisors,
];
