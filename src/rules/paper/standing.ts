// What a child's own pages say, from their report.
import { bestFit } from '../learner/ability';
import { isProficient } from '../learner/mastery';
import { nextSkill } from '../learner/next-skill';
import { isWeakSpot, prerequisitesOf } from '../learner/prerequisites';
import { dueSkills } from '../learner/review';
import { confirmedIn, NO_INQUIRY } from '../learner/suspicions';
import { topOfStandard, type Skill } from '../questions/skill';
import type { Unit } from '../questions/unit';
import type { ChildReport } from '../reports/child-report';
import type { Topic } from './worksheet';

const MOST_NEEDS = 3;

/**
 * What to practice, the most pressing first: what the child is stuck on, each after any weak skill that it rests on,
 * then reviews that are due, and then their next skill. Each is at the level that suits them.
 */
export function needsOf(report: ChildReport, skills: readonly Skill[], now: number): Topic[] {
  const { learner, player, struggles } = report;
  const { ceiling } = player.teacher;
  const highest = ceiling ?? player.grade ?? Infinity;
  const stuck = struggles
    .flatMap(({ skill }) => skills.filter(({ id }) => id === skill))
    .flatMap((skill) => [...prerequisitesOf(skill, skills).filter((one) => isWeakSpot(learner, one)), skill]);
  const owed = [...stuck, ...dueSkills(learner, skills, now)].filter(({ grade }) => grade <= highest);
  // A child who has learned all that they may be asked goes over the hardest of it.
  const next =
    nextSkill(learner, skills, ceiling) ?? hardestOf(skills.filter(({ grade }) => grade <= highest));
  return [...new Set([...owed, ...(next ? [next] : [])])].slice(0, MOST_NEEDS).map((skill) => {
    const [{ level }, top] = [bestFit(learner, skill, 0), topOfStandard(skill)];
    const mistakes = confirmedIn(learner.skills.get(skill.id)?.inquiry ?? NO_INQUIRY);
    return { skill, level: level < top ? level : top, ...(mistakes.length > 0 && { mistakes }) };
  });
}

const hardestOf = (skills: Skill[]) =>
  skills.sort((a, b) => b.levels[1].difficulty - a.levels[1].difficulty)[0];

/** The skills that are proficient or mastered, the latest learned first. */
export function learnedBy({ learner }: ChildReport, skills: readonly Skill[]): Skill[] {
  const since = ({ id }: Skill) => learner.skills.get(id)?.standing.since ?? 0;
  return skills.filter(({ id }) => isProficient(learner, id)).sort((a, b) => since(b) - since(a));
}

/** The unit whose every skill was learned most lately. */
export function lastUnitOf(report: ChildReport, units: readonly Unit[]): Unit | undefined {
  const whole = units.filter(({ skills }) => skills.every(({ id }) => isProficient(report.learner, id)));
  const [latest] = learnedBy(
    report,
    whole.flatMap(({ skills }) => skills),
  );
  return whole.find(({ skills }) => latest && skills.includes(latest));
}
