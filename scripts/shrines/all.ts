import type { Shrine } from '../../src/app/shrines/level-play';
import { IDEAS } from '../../src/content/shrines/topics';
import { createRandom, seedOf } from '../../src/rules/random';
import { SHRINE_IDS, type Puzzle, type ShrineId } from '../../src/rules/shrines/puzzle';
import type { Examiner } from './examiner';

export interface ExaminedShrine extends Shrine {
  examiner: Examiner;
}

const PUZZLES = import.meta.glob<Puzzle>('../../src/rules/shrines/*/index.ts', {
  eager: true,
  import: 'PUZZLE',
});
const EXAMINERS = import.meta.glob<Examiner>('./{hop,sacks,gates,ice,lifts}.ts', {
  eager: true,
  import: 'EXAMINER',
});

export const SHRINES = SHRINE_IDS.flatMap((id): ExaminedShrine[] => {
  const [puzzle, examiner] = [PUZZLES[`../../src/rules/shrines/${id}/index.ts`], EXAMINERS[`./${id}.ts`]];
  return puzzle && examiner ? [{ id, puzzle, examiner, ideas: IDEAS[id] }] : [];
});

/** A level's rooms are the same whichever others are asked for. */
export const randomFor = (id: ShrineId, level: number, seed: number) =>
  createRandom(createRandom(seedOf(`${id} ${level} ${seed}`)).int(0, 2 ** 31));
