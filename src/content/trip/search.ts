import { DIRECTIONS, ENTRY, YARD, YARD_TILES } from '../../rules/trip/yard';
import { stepsFrom } from '../../rules/walking/routes';
import type { Direction } from '../../rules/walking/tile-map';

/** The fewest steps to a goal, where each position of a puzzle is a number. */
export function fewestSteps(
  start: number,
  step: (position: number, direction: Direction) => number,
  isGoal: (position: number) => boolean,
): Direction[] | undefined {
  // A Map visits what is added while it is iterated, which makes it the search's queue.
  const reached = new Map<number, Direction[]>([[start, []]]);
  for (const [position, steps] of reached) {
    if (isGoal(position)) return steps;
    for (const direction of DIRECTIONS) {
      const next = step(position, direction);
      if (!reached.has(next)) reached.set(next, [...steps, direction]);
    }
  }
  return undefined;
}

/** The first of the random attempts that works out. */
export function firstThatWorks<T>(attempt: () => T | undefined): T {
  for (;;) {
    const made = attempt();
    if (made !== undefined) return made;
  }
}

/** With these tiles closed, Mimi can still walk to every other. */
export function isWalkable(closed: readonly number[]): boolean {
  const solid = YARD_TILES.map((tile) => closed.includes(tile));
  return stepsFrom({ ...YARD, solid }, ENTRY).size + closed.length === solid.length;
}
