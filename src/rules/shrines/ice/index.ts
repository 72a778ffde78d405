import type { Puzzle } from '../puzzle';
import { deal, lesson } from './deal';
import { emptyPlan, isReady, press } from './press';
import type { Plan, Room } from './room';
import { run, type Event } from './run';
import { describePlan, describeRoom, describeRun, equations } from './words';

export const PUZZLE: Puzzle<Room, Plan, Event> = {
  deal,
  lesson,
  emptyPlan,
  press,
  isReady,
  run,
  equations,
  describeRoom,
  describePlan,
  describeRun,
};
