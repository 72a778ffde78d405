// Work that the game plans by itself: a grade's year, and the way up to a skill that a child is stuck on.
import { TIMES_TABLES } from '../goals/assignment';
import type { Learner } from '../learner/learner';
import { isLacking, prerequisitesOf } from '../learner/prerequisites';
import { standardsOf, type Skill } from '../questions/skill';
import { FACTORS } from '../questions/times-facts';
import type { Unit } from '../questions/unit';
import { SHRINE_IDS, type Idea, type ShrineId } from '../shrines/puzzle';
import { skillOf } from '../shrines/topic';
import type { Work } from './plan';

const RIGHT_FOR_EACH_SKILL = 25;
const ROOMS = 5;
const RIGHT_TO_CATCH_UP = 10;
const MOST_STEPS_BACK = 3;
/** Of the last five. */
const MISSED_LATELY = 3;

export const someWork = (skills: string[], target: number): Work => ({
  skills,
  tables: skills.includes(TIMES_TABLES) ? [...FACTORS] : [],
  level: null,
  pace: null,
  target,
  from: null,
});

export interface Year {
  units: readonly Unit[];
  ideas: Record<ShrineId, readonly Idea[]>;
  /** What other games put before and after a unit. */
  around(unit: Unit): { before: Work[]; after: Work[] };
  firstDay: number;
  weeks: number;
  today: number;
}

/** The shrine's idea, of the unit's grade, that shares most standards with it. */
function roomsFor({ grade, skills }: Unit, ideas: Year['ideas'], used: Set<string>): Work[] {
  const standards = skills.flatMap(standardsOf);
  const [best] = SHRINE_IDS.flatMap((id) =>
    ideas[id].map((idea) => ({
      topic: skillOf({ id, from: idea.from }),
      shared: idea.grade === grade ? idea.standards.filter((code) => standards.includes(code)).length : 0,
    })),
  )
    .filter(({ topic, shared }) => shared > 0 && !used.has(topic))
    .sort((a, b) => b.shared - a.shared);
  if (!best) return [];
  used.add(best.topic);
  return [someWork([best.topic], ROOMS)];
}

/** Each unit has its share of the weeks, and what follows it waits for its last week. */
export function yearOf({ units, ideas, around, firstDay, weeks, today }: Year): Work[] {
  const skillsBefore = (index: number) => units.slice(0, index).flatMap(({ skills }) => skills).length;
  const weekOf = (index: number) => Math.round((weeks * skillsBefore(index)) / skillsBefore(units.length));
  const inWeek = (week: number, work: Work[]) => {
    const day = firstDay + 7 * week;
    // What is due already needs no date, and so no tablet's clock can hold it back.
    return work.map((piece) => ({ ...piece, from: day > today ? day : null }));
  };
  const used = new Set<string>();
  return units.flatMap((unit, index) => {
    const { before, after } = around(unit);
    const ids = unit.skills.map(({ id }) => id);
    const own = [...before, someWork(ids, RIGHT_FOR_EACH_SKILL * ids.length), ...roomsFor(unit, ideas, used)];
    return [...inWeek(weekOf(index), own), ...inWeek(Math.max(weekOf(index), weekOf(index + 1) - 1), after)];
  });
}

/** Unlike a weak spot, this holds too for a child who is as weak in everything else. */
function keepsMissing(learner: Learner, { id }: Skill): boolean {
  const standing = learner.skills.get(id)?.standing;
  return (
    standing?.mastery === 'learning' && standing.lately.filter((right) => !right).length >= MISSED_LATELY
  );
}

/** From the prerequisite that the child lacks, up to `skill`. One that they struggle with comes before one not met. */
export function stepsUpTo(
  skill: Skill,
  learner: Learner,
  skills: readonly Skill[],
  most = MOST_STEPS_BACK,
): Skill[] {
  const before = prerequisitesOf(skill, skills);
  const needed =
    before.find((one) => keepsMissing(learner, one)) ?? before.find((one) => isLacking(learner, one));
  return needed && most > 0 ? [...stepsUpTo(needed, learner, skills, most - 1), skill] : [skill];
}

export const catchUpOn = ({ id }: Skill) => someWork([id], RIGHT_TO_CATCH_UP);
