import type { Skill } from '../../../rules/questions/skill';
import { addSubtractStories } from './add-subtract-stories';
import { addThreeNumbers } from './add-three-numbers';
import { addWithin100 } from './add-within-100';
import { addWithin1000 } from './add-within-1000';
import { addWithin20 } from './add-within-20';
import { compareNumbers } from './compare-numbers';
import { missingNumber } from './missing-number';
import { rounding } from './rounding';
import { subtractWithin100 } from './subtract-within-100';
import { subtractWithin1000 } from './subtract-within-1000';
import { subtractWithin20 } from './subtract-within-20';
import { tensAndOnes } from './tens-and-ones';

export const SUNNY_VILLAGE_SKILLS: readonly Skill[] = [
  addWithin20,
  subtractWithin20,
  missingNumber,
  addThreeNumbers,
  tensAndOnes,
  compareNumbers,
  addWithin100,
  subtractWithin100,
  addSubtractStories,
  addWithin1000,
  subtractWithin1000,
  rounding,
];
