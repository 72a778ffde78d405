import type { Puzzle } from '../puzzle';
import { dealRoom } from './deal';
import { lessonRecipeOf, recipeOf } from './levels';
import { divisionsOf, march, type Event } from './march';
import { emptyPlan, press, type Plan, type Room } from './room';
import { describePlan, describeRoom, describeRun, equationOf } from './words';

export const PUZZLE: Puzzle<Room, Plan, Event> = {
  deal: (level, random) => dealRoom(recipeOf(level), random),
  lesson: (level, random) => dealRoom(lessonRecipeOf(level), random),
  emptyPlan,
  press,
  isReady: (_, plan) => !plan.slots.includes(null),
  run: march,
  equations: (room, plan) => divisionsOf(march(room, plan).events).map(equationOf),
  describeRoom,
  describePlan,
  describeRun,
};
