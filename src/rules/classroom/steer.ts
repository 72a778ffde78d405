// How a goal steers the questions.
import type { Skill } from '../questions/skill';
import { FACTORS, factLevel } from '../questions/times-facts';
import { isInTables, TIMES_TABLES, type Assignment } from './assignment';

/** With fewer facts than this to take turns, a child would only be repeating an answer. */
const FEWEST_FACTS = 3;
/** For each level, the levels to draw facts from until there are enough. */
const NEAREST = { 1: [1, 2, 3], 2: [2, 1, 3], 3: [3, 2, 1] };

function onlyTables(skill: Skill, tables: readonly number[]): Skill {
  const facts = FACTORS.flatMap((a) =>
    FACTORS.filter((b) => b >= a).map((b) => ({ fact: `${a}x${b}`, level: factLevel(a, b) })),
  ).filter(({ fact }) => isInTables(fact, tables));
  return {
    ...skill,
    ask(level, random, wanted) {
      const pool: typeof facts = [];
      for (const near of NEAREST[level])
        if (pool.length < FEWEST_FACTS) pool.push(...facts.filter((one) => one.level === near));
      const chosen = facts.find(({ fact }) => fact === wanted) ?? random.pick(pool);
      return skill.ask(chosen.level, random, chosen.fact);
    },
  };
}

/** All of `skills`, with the times tables narrowed to those assigned. */
export function withAssignedTables(skills: readonly Skill[], { tables }: Assignment): Skill[] {
  return skills.map((skill) =>
    skill.id === TIMES_TABLES && tables.length > 0 ? onlyTables(skill, tables) : skill,
  );
}

/** Those of `skills` that are assigned, and their level, ready to go into a request for a question. */
export function assignedWork(skills: readonly Skill[], assignment: Assignment) {
  const assigned = skills.filter(({ id }) => assignment.skills.includes(id));
  return { skills: withAssignedTables(assigned, assignment), level: assignment.level };
}
