import type { Puzzle } from '../puzzle';
import { deal, lesson } from './deal';
import { press } from './pieces';
import { run, type Hop, type Jumps, type Stream } from './stream';
import { describePlan, describeRoom, describeRun, equations } from './words';

export const PUZZLE: Puzzle<Stream, Jumps, Hop> = {
  deal,
  lesson,
  emptyPlan: ({ slots }) => Array.from({ length: slots }, () => null),
  press,
  isReady: (_, plan) => !plan.includes(null),
  run,
  equations,
  describeRoom,
  describePlan,
  describeRun,
};
