import type { Skill } from '../../../rules/questions/skill';
import { chainedProducts } from './chained-products';
import { equalGroups } from './equal-groups';
import { factorsAndMultiples } from './factors-and-multiples';
import { missingFactor } from './missing-factor';
import { multiplesOfTen } from './multiples-of-ten';
import { multiplicationStories } from './multiplication-stories';
import { multiplyByOneDigit } from './multiply-by-one-digit';
import { multiplyTwoDigits } from './multiply-two-digits';
import { skipCounting } from './skip-counting';
import { timesTables } from './times-tables';

export const MEADOW_MAZE_SKILLS: readonly Skill[] = [
  skipCounting,
  equalGroups,
  timesTables,
  missingFactor,
  multiplesOfTen,
  chainedProducts,
  multiplicationStories,
  multiplyByOneDigit,
  multiplyTwoDigits,
  factorsAndMultiples,
];
