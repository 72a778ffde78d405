// What a trip asks: the teacher's work where there is some, and otherwise the child's path.
import type { Assignment } from '../goals/assignment';
import { assignedWork } from '../goals/steer';
import { bestFit, isWithinReach } from '../learner/ability';
import type { Answer } from '../learner/answer';
import { assignedQuestion, chooseQuestion, practiceQuestion } from '../learner/choose-question';
import type { Learner } from '../learner/learner';
import { isProficient } from '../learner/mastery';
import { nextSkill } from '../learner/next-skill';
import { nextSteps, pathOf } from '../learner/path';
import { isLacking, prerequisitesOf } from '../learner/prerequisites';
import { dueSkills } from '../learner/review';
import { skillsAtMyLevel } from '../learner/shortlist';
import type { Question } from '../questions/question';
import type { Grade, Skill, Way } from '../questions/skill';
import { isMajor } from '../questions/standards';
import type { Random } from '../random';
import { lowest } from '../walking/tile-map';

/** A child at this moment. */
export interface Pupil {
  learner: Learner;
  record: readonly Answer[];
  skills: readonly Skill[];
  ceiling: Grade | null;
  goal?: Assignment;
  way: Way;
  now: number;
}

const MOST_REVIEWED = 5;
const KEPT_FOR_RESTED = 2;
/** After this many answers, a weak spot no longer keeps back the lessons that rest on it. */
const WELL_TRIED = 20;
/** In school years. */
const WITHOUT_CHOICES = 0.55;
/** So many misses among the latest answers bring choices, unless a way of answering was set. */
const STRUGGLING = { misses: 3, among: 6 };

const assigned = ({ skills, goal }: Pupil) => skills.filter(({ id }) => goal?.skills.includes(id));

/** The reviews that are due, and the grade's major skills that have rested longest, which always get places. */
export function reviewSkills(pupil: Pupil): Skill[] {
  const { learner, skills, record, ceiling, now } = pupil;
  if (assigned(pupil).length > 0) return assigned(pupil);
  const path = pathOf(learner, skills, ceiling);
  const met = skills.filter(({ id, grade }) => learner.skills.has(id) && grade <= path.ceiling);
  const lastAsked = new Map(record.map(({ skill }, at) => [skill, at]));
  const rested = met
    .filter(
      (skill) =>
        skill.grade >= (learner.grade ?? path.grade) && isMajor(skill) && isWithinReach(learner, skill),
    )
    .sort((a, b) => (lastAsked.get(a.id) ?? 0) - (lastAsked.get(b.id) ?? 0));
  const due = dueSkills(learner, met, now);
  return [...new Set([...due.slice(0, MOST_REVIEWED - KEPT_FOR_RESTED), ...rested, ...due])].slice(
    0,
    MOST_REVIEWED,
  );
}

/** A skill that the child has never met and is ready for, or else the one that they should learn next. */
export function lessonSkill(pupil: Pupil): Skill | undefined {
  const { learner, skills, ceiling } = pupil;
  const isNew = ({ id }: Skill) => !learner.skills.has(id);
  const best = (among: readonly Skill[]) => lowest(among, (skill) => bestFit(learner, skill).off);
  const work = assigned(pupil);
  if (work.length > 0)
    return (
      best(work.filter(isNew)) ?? best(work.filter(({ id }) => !isProficient(learner, id))) ?? best(work)
    );

  const path = pathOf(learner, skills, ceiling);
  const inReach = skills.filter(
    (skill) =>
      isNew(skill) &&
      skill.grade === learner.grade &&
      skill.grade <= path.ceiling &&
      isWithinReach(learner, skill),
  );
  const isWellTried = ({ id }: Skill) => (learner.skills.get(id)?.counted ?? 0) >= WELL_TRIED;
  const isReady = (skill: Skill) =>
    prerequisitesOf(skill, skills).every((needed) => isWellTried(needed) || !isLacking(learner, needed));
  return (
    best(nextSteps(learner, skills, path, isNew)) ??
    best(inReach.filter(isReady)) ??
    nextSkill(learner, skills, ceiling)
  );
}

/** My level aims at a child who has choices to guess among. One who has none needs easier questions to do as well. */
const eased = ({ learner, ...pupil }: Pupil): Pupil => ({
  ...pupil,
  learner: pupil.way === 'choice' ? learner : { ...learner, ability: learner.ability - WITHOUT_CHOICES },
});

function supported(pupil: Pupil): Pupil {
  const misses = pupil.learner.recent.slice(0, STRUGGLING.among).filter(({ outcome }) => outcome === 'wrong');
  return pupil.way === 'best' && misses.length >= STRUGGLING.misses ? { ...pupil, way: 'choice' } : pupil;
}

/** All that `questionFor` could ask where it is given no skills. */
export const battleSkills = (pupil: Pupil): Skill[] =>
  assigned(pupil).length > 0 ? assigned(pupil) : skillsAtMyLevel(eased(pupil));

/** From the skills with these ids, or with none from all that the child is working on. */
export function questionFor(pupil: Pupil, ids: readonly string[], random: Random): Question {
  const { goal, record } = pupil;
  const named = pupil.skills.filter(({ id }) => ids.includes(id));
  const work = assigned(pupil).filter((skill) => named.length === 0 || named.includes(skill));
  if (goal && work.length > 0)
    return assignedQuestion({ ...pupil, ...assignedWork(work, goal, record), harder: false }, random);
  const child = supported(eased(pupil));
  if (named.length > 0) return practiceQuestion({ ...child, skills: named }, random);
  return chooseQuestion({ ...child, source: 'my-level', topics: { own: [], harder: false } }, random);
}
