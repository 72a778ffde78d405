// Work such as a Sprint or a check-up is counted in whole runs, which its goal keeps.
import type { Edit } from '../players/card';
import { currentGoal, type Goal } from './goals';

const runName = (day: number, id: string) => `run:${day}:${id}`;

/** Counts one run on `day`, where the current goal is work of that kind. The same `id` counts once. */
export const countRun =
  (kind: string, day: number, id: string): Edit =>
  ({ goals }) => {
    const goal = currentGoal(goals);
    return { goals: goal?.game?.kind === kind ? [{ ...goal, rightBy: { [runName(day, id)]: 1 } }] : [] };
  };

/** The goal's count of the runs on those days that `fits`. */
export function runsOn({ rightBy }: Goal, fits: (day: number) => boolean): Goal['rightBy'] {
  const runs = Object.entries(rightBy).filter(
    ([name]) => name.startsWith('run:') && fits(Number(name.split(':')[1])),
  );
  return Object.fromEntries(runs);
}
