import { sameContents } from '../contents';
import { planOf, type Deal, type Piece, type Puzzle } from './puzzle';

export type Step = { piece: Piece } | 'go' | 'undo';

/** Where the paw points. It follows the deal's solution, and accepts any other plan that works. */
export function nextStep(puzzle: Puzzle, { room, solution }: Deal<unknown>, plan: unknown): Step {
  if (puzzle.isReady(room, plan) && puzzle.run(room, plan).solved) return 'go';
  const isHere = (_: Piece, pressed: number) =>
    sameContents(planOf(puzzle, room, solution.slice(0, pressed)), plan);
  const piece = solution.filter(isHere).at(-1);
  return piece === undefined ? 'undo' : { piece };
}
