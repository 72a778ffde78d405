import type { Puzzle } from '../puzzle';
import { dealField } from './deal';
import type { Field } from './field';
import { EMPTY_PLAN, isReady, press, type Plan } from './plan';
import { sow, type Sowing } from './sow';
import { describePlan, describeRoom, describeRun, equations } from './words';

export const PUZZLE: Puzzle<Field, Plan, Sowing> = {
  deal: (level, random) => dealField(level, random, false),
  lesson: (level, random) => dealField(level, random, true),
  emptyPlan: () => EMPTY_PLAN,
  press,
  isReady,
  run: sow,
  equations,
  describeRoom,
  describePlan,
  describeRun,
};
