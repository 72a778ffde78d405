import { isProficient, masteryOf, type Mastery } from '../learner/mastery';
import type { Unit } from '../questions/unit';
import type { ChildReport } from './child-report';

export interface UnitProgress {
  /** Those who are in its grade, and any others who have begun it. */
  children: number;
  /** Each of those children has each of its skills at one stage. */
  stages: Record<Mastery, number>;
  /** Of all the stages, those that are proficient or mastered. It is 100 only when every one is. */
  percent: number;
  /** Children who are at least proficient in every skill. */
  finished: number;
  /** Children who need help with any of its skills. */
  stuck: number;
}

export function unitProgress({ grade, skills }: Unit, reports: readonly ChildReport[]): UnitProgress {
  const own = reports.filter(
    ({ player, learner }) => player.grade === grade || skills.some(({ id }) => learner.skills.has(id)),
  );
  const stages = { mastered: 0, proficient: 0, learning: 0, new: 0 };
  for (const { learner } of own) for (const { id } of skills) stages[masteryOf(learner, id)]++;
  const count = (fits: (child: ChildReport) => boolean) => own.filter(fits).length;
  return {
    children: own.length,
    stages,
    percent: Math.floor(
      (100 * (stages.mastered + stages.proficient)) / Math.max(1, own.length * skills.length),
    ),
    finished: count(({ learner }) => skills.every(({ id }) => isProficient(learner, id))),
    stuck: count(({ struggles }) => struggles.some(({ skill }) => skills.some(({ id }) => id === skill))),
  };
}
