import type { Shrine } from '../../src/app/shrines/level-play';
import { IDEAS } from '../../src/content/shrines/topics';
import { createRandom, seedOf } from '../../src/rules/random';
import { PUZZLE as GATES } from '../../src/rules/shrines/gates';
import { PUZZLE as HOP } from '../../src/rules/shrines/hop';
import { PUZZLE as ICE } from '../../src/rules/shrines/ice';
import { PUZZLE as LIFTS } from '../../src/rules/shrines/lifts';
import { planOf, SHRINE_IDS, type Piece, type Puzzle, type ShrineId } from '../../src/rules/shrines/puzzle';
import { PUZZLE as SACKS } from '../../src/rules/shrines/sacks';
import type { Examiner } from './examiner';
import { EXAMINER as GATES_EXAMINER } from './gates';
import { EXAMINER as HOP_EXAMINER } from './hop';
import { EXAMINER as ICE_EXAMINER } from './ice';
import { EXAMINER as LIFTS_EXAMINER } from './lifts';
import { EXAMINER as SACKS_EXAMINER } from './sacks';

export interface ExaminedShrine extends Shrine {
  examiner: Examiner;
}

const PARTS: Record<ShrineId, { puzzle: Puzzle; examiner: Examiner }> = {
  hop: { puzzle: HOP, examiner: HOP_EXAMINER },
  sacks: { puzzle: SACKS, examiner: SACKS_EXAMINER },
  gates: { puzzle: GATES, examiner: GATES_EXAMINER },
  ice: { puzzle: ICE, examiner: ICE_EXAMINER },
  lifts: { puzzle: LIFTS, examiner: LIFTS_EXAMINER },
};

export const shrineCalled = (id: ShrineId): ExaminedShrine => ({ id, ideas: IDEAS[id], ...PARTS[id] });

export const SHRINES = SHRINE_IDS.map(shrineCalled);

/** A level's rooms are the same whichever others are asked for. */
export const randomFor = (id: ShrineId, level: number, seed: number) =>
  createRandom(createRandom(seedOf(`${id} ${level} ${seed}`)).int(0, 2 ** 31));

/** What to press for a plan that can be tried and does not work. */
export function wrongPieces({ puzzle, examiner }: ExaminedShrine, room: unknown, seed = 1): Piece[] {
  const random = createRandom(seed);
  for (let guesses = 0; guesses < 100; guesses++) {
    const pieces = examiner.guess(room, random);
    const plan = planOf(puzzle, room, pieces);
    if (puzzle.isReady(room, plan) && !examiner.works(room, plan)) return pieces;
  }
  throw new Error('Every guess solves this room.');
}
