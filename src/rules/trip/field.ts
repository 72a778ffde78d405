// Mimi on a course, a move at a time.
import { isOpen, STEPS, type Direction, type Grid } from '../walking/tile-map';
import { inYard, onMap, type Course, type Yard } from './course';
import type { Change, Move, Now, Piece, Seen } from './errand';
import { ENTRY, EXIT, YARD, YARD_TILES } from './yard';

export interface Field {
  /** The first yard whose stop is not finished. After the finale it is past the last. */
  leg: number;
  mimi: number;
  facing: Direction;
  /** The errand's, for each yard. */
  states: readonly unknown[];
}

/** A move made. Its tiles are the map's. */
export interface Stride extends Omit<Change<unknown>, 'state' | 'meanwhile' | 'path'> {
  field: Field;
  meanwhile?: Field;
  path: readonly number[];
  /** Whom or what she has walked into. A stop is `closed` until its yard is done. */
  meets?: 'stop' | 'closed' | 'friend' | 'secret';
  /** The action button had nothing else to do. */
  meows?: boolean;
}

export const startField = ({ errand, map, yards }: Course): Field => ({
  leg: 0,
  mimi: map.entrance,
  facing: 'right',
  states: yards.map(({ plan }) => errand.start(plan)),
});

export function seenIn(
  { map, yards }: Course,
  { mimi, facing, states }: Field,
  yard: Yard,
): Seen<unknown, unknown> {
  const leg = yards.indexOf(yard);
  const here = inYard(map, yard, mimi) ?? (mimi % map.width < yard.column ? ENTRY : EXIT);
  return { plan: yard.plan, state: states[leg], leg, legs: yards.length, mimi: here, facing };
}

/** The yard whose errand is being played, until that is done. */
export function yardInPlay({ errand, yards }: Course, { leg, states }: Field): Yard | undefined {
  const yard = yards[leg];
  return yard && !errand.isDone(yard.plan, states[leg]) ? yard : undefined;
}

function closedIn({ map }: Course, yard: Yard, pieces: readonly Piece[]): boolean[] {
  const solid = YARD_TILES.map((tile) => !isOpen(map, onMap(map, yard, tile)));
  for (const piece of pieces) if (piece.floor) solid[piece.at] = false;
  for (const piece of pieces) if (piece.solid) solid[piece.at] = true;
  return solid;
}

/** A search asks for the same state at every tile, and drawing it each time would be most of its work. */
const lastGrids = new WeakMap<Yard, { state: unknown; grid: Grid }>();

export function nowIn(course: Course, field: Field, yard: Yard): Now<unknown, unknown> {
  const seen = seenIn(course, field, yard);
  const last = lastGrids.get(yard);
  if (last && last.state === seen.state) return { ...seen, grid: last.grid };
  const grid = { ...YARD, solid: closedIn(course, yard, course.errand.draw(seen)) };
  lastGrids.set(yard, { state: seen.state, grid });
  return { ...seen, grid };
}

/** The yard in play, where Mimi is in it. */
function playing(course: Course, field: Field) {
  const yard = yardInPlay(course, field);
  if (!yard || inYard(course.map, yard, field.mimi) === undefined) return undefined;
  return { yard, now: nowIn(course, field, yard) };
}

/** What the action button would do. */
export function actionAt(course: Course, field: Field) {
  const here = playing(course, field);
  return here && course.errand.action?.(here.now);
}

export const tileAhead = ({ map }: Course, tile: number, direction: Direction) =>
  tile + STEPS[direction].x + STEPS[direction].y * map.width;

function changed(
  { map }: Course,
  field: Field,
  yard: Yard,
  { state, meanwhile, path = [], burst, ...rest }: Change<unknown>,
): Stride {
  const tiles = path.map((tile) => onMap(map, yard, tile));
  const fieldWith = (own: unknown): Field => ({
    ...field,
    states: field.states.map((old, leg) => (leg === field.leg ? (own ?? old) : old)),
    mimi: tiles.at(-1) ?? field.mimi,
  });
  return {
    ...rest,
    burst: burst && { ...burst, at: onMap(map, yard, burst.at) },
    path: tiles,
    field: fieldWith(state),
    meanwhile: meanwhile === undefined ? undefined : fieldWith(meanwhile),
  };
}

function step(course: Course, before: Field, facing: Direction): Stride {
  const { map, yards, errand } = course;
  const field = { ...before, facing };
  const ahead = tileAhead(course, field.mimi, facing);
  const stays = { field, path: [] };
  const walksTo = (mimi: number) => ({ field: { ...field, mimi }, path: [mimi] });
  if (ahead === yards[field.leg]?.gate)
    return { ...stays, meets: yardInPlay(course, field) ? 'closed' : 'stop' };
  if (ahead === course.friend) return { ...stays, meets: 'friend' };
  if (ahead === course.secret.tile) return { ...stays, meets: 'secret' };

  for (const yard of yards) {
    const tile = inYard(map, yard, ahead);
    if (tile === undefined) continue;
    const now = nowIn(course, field, yard);
    const inPlay = yard === yardInPlay(course, field) && inYard(map, yard, field.mimi) !== undefined;
    const change = inPlay && errand.step?.(now, tile, facing);
    if (change) return changed(course, field, yard, change);
    return isOpen(now.grid, tile) ? walksTo(ahead) : stays;
  }
  if (isOpen(map, ahead)) return walksTo(ahead);

  // Pushing on at the edge of a meadow slides her toward the way out of it.
  const next = yards.find(({ gate }) => gate % map.width > field.mimi % map.width);
  if (facing !== 'right' || next?.column !== (ahead % map.width) + 1) return stays;
  const rows = Math.floor(next.gate / map.width) - Math.floor(field.mimi / map.width);
  return walksTo(field.mimi + Math.sign(rows) * map.width);
}

/** Mimi is whisked to the entry, with the yard in this state. */
export const backToEntry = <State>(state: State): Change<State> => ({
  state,
  path: [ENTRY],
  carried: true,
  tileMs: 450,
  burst: { sprite: 'shared/puff', at: ENTRY },
});

export function advance(course: Course, field: Field, move: Move): Stride {
  if (move !== 'act' && move !== 'reset') return step(course, field, move);
  const yard = yardInPlay(course, field);
  const change =
    move === 'act' ? actionAt(course, field) : yard && backToEntry(course.errand.start(yard.plan));
  return yard && change ? changed(course, field, yard, change) : { field, path: [], meows: move === 'act' };
}

/** After a stop, Mimi stands where it stood. */
export const pastGate = ({ yards }: Course, field: Field): Field => ({
  ...field,
  leg: field.leg + 1,
  mimi: yards[field.leg]?.gate ?? field.mimi,
  facing: 'right',
});

export const LETTERS: Record<Move, string> = {
  up: 'u',
  down: 'd',
  left: 'l',
  right: 'r',
  act: 'a',
  reset: 'z',
};
const MOVES = new Map(Object.entries(LETTERS).map(([move, letter]) => [letter, move as Move]));

/** `trail` has the letters of the moves for each leg so far. A finished stop stays so, even if the map has changed. */
export function replay(course: Course, trail: readonly string[]): Field {
  let field = startField(course);
  trail.forEach((letters, leg) => {
    if (leg > 0) field = pastGate(course, field);
    for (const letter of letters) field = advance(course, field, MOVES.get(letter) ?? 'act').field;
  });
  return field;
}

/** Who follows Mimi, the first to join first. */
export const followersOf = ({ errand, yards }: Course, { states, leg }: Field): string[] =>
  yards.slice(0, leg + 1).flatMap(({ plan }, at) => errand.followers?.(plan, states[at]) ?? []);
