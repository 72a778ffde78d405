import type { Pace } from '../players/player';
import type { Level } from '../questions/question';
import { topicOf } from '../shrines/topic';

/** The one skill that an assignment can narrow to some tables. */
export const TIMES_TABLES = 'times-tables';

export const ASSIGNED_WAYS = ['number', 'best'] as const;

/** The work that a teacher sets. */
export interface Assignment {
  /** Skill ids, or a shrine's topic alone. */
  skills: string[];
  /** Which times tables, smallest first. Empty unless they are one of the skills. */
  tables: number[];
  /** `null` adapts to the child. */
  level: Level | null;
  /** `null` leaves it to the child. */
  pace: Pace | null;
  /** How many right answers reach the goal. */
  target: number;
  /** Only a plan can ask for typed or hands-on answers. */
  way?: (typeof ASSIGNED_WAYS)[number];
  /** Only a plan can set work that a game of its own asks. That game alone reads `topic`. */
  game?: { kind: string; topic: string };
}

export const assignedShrine = ({ skills }: Pick<Assignment, 'skills'>) => topicOf(skills[0] ?? '');

/** Whether a fact such as `7x8` is in one of the tables. */
export function isInTables(fact: string, tables: readonly number[]): boolean {
  return fact.split('x').some((factor) => tables.includes(Number(factor)));
}
