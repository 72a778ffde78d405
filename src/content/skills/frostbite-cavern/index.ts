import type { Skill } from '../../../rules/questions/skill';
import { addLikeFractions } from './add-like-fractions';
import { addSubtractDecimals } from './add-subtract-decimals';
import { addUnlikeFractions } from './add-unlike-fractions';
import { compareDecimals } from './compare-decimals';
import { compareFractions } from './compare-fractions';
import { decimalToFraction } from './decimal-to-fraction';
import { equivalentFractions } from './equivalent-fractions';
import { fractionTimesWhole } from './fraction-times-whole';
import { fractionToDecimal } from './fraction-to-decimal';
import { nameAFraction } from './name-a-fraction';
import { powersOfTen } from './powers-of-ten';
import { subtractLikeFractions } from './subtract-like-fractions';
import { subtractUnlikeFractions } from './subtract-unlike-fractions';

export const FROSTBITE_CAVERN_SKILLS: readonly Skill[] = [
  nameAFraction,
  equivalentFractions,
  compareFractions,
  addLikeFractions,
  subtractLikeFractions,
  addUnlikeFractions,
  subtractUnlikeFractions,
  fractionTimesWhole,
  fractionToDecimal,
  decimalToFraction,
  compareDecimals,
  addSubtractDecimals,
  powersOfTen,
];
