// Walks that Mimi takes by herself.
import { centerOf, distance, lowest, type Direction } from '../walking/tile-map';
import { inYard, onMap, type Course } from './course';
import type { Move } from './errand';
import { advance, nowIn, tileAhead, yardInPlay, type Field } from './field';
import { DIRECTIONS, ENTRY } from './yard';

/** The slide or ride that sets off toward a tile, if there is one. */
function slideToward(course: Course, field: Field, goal: number): Move[] {
  const { map } = course;
  const gap = (direction: Direction) =>
    distance(centerOf(map, tileAhead(course, field.mimi, direction)), centerOf(map, goal));
  const direction = lowest(DIRECTIONS, gap) ?? 'right';
  const { aimed, carried } = advance(course, field, direction);
  return aimed && carried && goal !== field.mimi ? [direction] : [];
}

/** The fewest steps onto a tile of the map or into it, or else to the nearest place. It goes by the errand's rules. */
export function wayTo(course: Course, from: Field, goal: number): Move[] {
  const slide = slideToward(course, from, goal);
  if (slide.length > 0) return slide;
  // A Map visits what is added while it is iterated, which makes it the search's queue.
  const reached = new Map([[from.mimi, { field: from, moves: [] as Move[] }]]);
  for (const [tile, { field, moves }] of reached) {
    if (tile === goal) return moves;
    for (const direction of DIRECTIONS) {
      const ahead = tileAhead(course, tile, direction);
      const aims = ahead === goal;
      if (reached.has(ahead) && !aims) continue;
      const stride = advance(course, field, direction);
      if (aims && (stride.aimed ? moves.length === 0 : stride.path.length <= 1)) return [...moves, direction];
      if (stride.aimed || stride.deliberate || reached.has(stride.field.mimi)) continue;
      reached.set(stride.field.mimi, { field: stride.field, moves: [...moves, direction] });
    }
  }
  const { map } = course;
  const nearest = lowest(reached, ([tile]) => distance(centerOf(map, tile), centerOf(map, goal)))?.[1];
  return nearest ? [...nearest.moves, ...slideToward(course, nearest.field, goal)] : [];
}

const after = (course: Course, field: Field, moves: readonly Move[]) =>
  moves.reduce((now, move) => advance(course, now, move).field, field);

/** One press of Go to: the errand's next useful move, and once that is done, the stop. */
export function goTo(course: Course, field: Field): Move[] {
  const { map, errand, yards } = course;
  const yard = yardInPlay(course, field);
  if (!yard) return wayTo(course, field, yards[field.leg]?.gate ?? field.mimi);

  const wayIn =
    inYard(map, yard, field.mimi) === undefined ? wayTo(course, field, onMap(map, yard, ENTRY)) : [];
  const inside = after(course, field, wayIn);
  const { to, moves = [] } = errand.hint(nowIn(course, inside, yard));
  return [...wayIn, ...(to === undefined ? [] : wayTo(course, inside, onMap(map, yard, to))), ...moves];
}
