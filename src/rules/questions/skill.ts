import type { Random } from '../random';
import type { Level, Question } from './question';

export type Grade = 1 | 2 | 3 | 4 | 5 | 6 | 7;
export const GRADES: readonly Grade[] = [1, 2, 3, 4, 5, 6, 7];

export interface SkillLevel {
  /** In school years: an average child halfway through grade 2 gets four in five right at 2.0. */
  difficulty: number;
  /** Seconds to read and work before the countdown starts. */
  leadIn: number;
}

export interface Skill {
  /** Stored in learning records, so it never changes. */
  id: string;
  /** A name that a child can read. */
  name: string;
  grade: Grade;
  /** Its Common Core code. */
  standard: string;
  prerequisites: readonly string[];
  levels: Record<Level, SkillLevel>;
  /** A new question. `fact` asks a times-table skill for that fact; other skills ignore it. */
  ask(level: Level, random: Random, fact?: string): Question;
}
