// Measures one level of a shrine by its examiner.
import { planOf, type Piece } from '../../src/rules/shrines/puzzle';
import { randomFor, type ExaminedShrine } from './all';

export const MOST_BY_CHANCE = 0.15;
export const MOST_BY_SHORTCUT = 0.3;
export const [IN_A_ROW, FEWEST_DIFFERENT] = [30, 15];

const GUESSES_A_ROOM = 5;

export interface Exam {
  rooms: number;
  /** Rooms in which both the examiner's plan and the deal's own work. */
  solved: number;
  /** Plans that the game and the examiner both marked. */
  plans: { right: number; wrong: number; disputed: number };
  /** The fewest different rooms among any 30 in a row. */
  different: number;
  /** Shares of rooms. A guess that cannot be tried costs a child nothing, so it is left out. */
  byChance: number;
  byShortcut: Record<string, number>;
  slowestMs: number;
}

export function examine(
  { id, puzzle, examiner }: ExaminedShrine,
  level: number,
  rooms: number,
  seed: number,
): Exam {
  const [dealer, child] = [randomFor(id, level, seed), randomFor(id, -level, seed)];
  let slowestMs = 0;
  const deals = Array.from({ length: rooms }, () => {
    const began = performance.now();
    const deal = puzzle.deal(level, dealer);
    slowestMs = Math.max(slowestMs, performance.now() - began);
    return deal;
  });

  const plans = { right: 0, wrong: 0, disputed: 0 };
  /** `null` for a plan that cannot be tried. */
  function works(room: unknown, pieces: Piece[]): boolean | null {
    const plan = planOf(puzzle, room, pieces);
    if (!puzzle.isReady(room, plan)) return null;
    const { solved } = puzzle.run(room, plan);
    plans[solved !== examiner.works(room, plan) ? 'disputed' : solved ? 'right' : 'wrong']++;
    return solved;
  }
  const share = (marks: (boolean | null)[]) => marks.filter(Boolean).length / marks.length;

  const solved = deals.filter(
    ({ room, solution }) => works(room, examiner.solve(room) ?? []) && works(room, solution),
  );
  const guesses = deals.flatMap(({ room }) =>
    Array.from({ length: GUESSES_A_ROOM }, () => works(room, examiner.guess(room, child))),
  );
  const byShortcut = Object.entries(examiner.shortcuts).map(([name, plan]): [string, number] => [
    name,
    share(deals.map(({ room }) => works(room, plan(room, child)))),
  ]);
  const looks = deals.map(({ room }) => examiner.sameness(room));
  const stretches = looks.slice(IN_A_ROW - 1).map((_, at) => new Set(looks.slice(at, at + IN_A_ROW)).size);
  return {
    rooms,
    solved: solved.length,
    plans,
    different: Math.min(IN_A_ROW, ...stretches),
    byChance: share(guesses.filter((mark) => mark !== null)),
    byShortcut: Object.fromEntries(byShortcut),
    slowestMs,
  };
}
