import type { Puzzle } from '../puzzle';
import { deal } from './deal';
import { equations } from './equations';
import { lessonOf, recipeOf } from './levels';
import { emptyPlan, isReady, press } from './plan';
import type { Event, Plan, Room } from './room';
import { run } from './run';
import { describePlan, describeRoom, describeRun } from './words';

export const PUZZLE: Puzzle<Room, Plan, Event> = {
  deal: (level, random) => deal(recipeOf(level), random),
  lesson: (level, random) => deal(lessonOf(level), random, true),
  emptyPlan,
  press,
  isReady,
  run,
  equations,
  describeRoom,
  describePlan,
  describeRun,
};
