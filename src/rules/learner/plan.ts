// Which skill and level come next. Writing the question is a separate, slower step.
import type { Level } from '../questions/question';
import { topOfStandard, type Skill } from '../questions/skill';
import type { Random } from '../random';
import { bestFit } from './ability';
import { skillsAtGrade } from './at-grade';
import { weakFact } from './facts';
import type { Learner } from './learner';
import { returnNow } from './returns';
import { dueSkills } from './review';
import { LUCK, shortlist, type Candidate, type Circumstances, type Shortlist } from './shortlist';

/** What a game would like asked. */
export interface Topics {
  /** Ids of the skills that the asker is known for. */
  own: readonly string[];
  /** Hard Mode: one level above what the child would get. */
  harder: boolean;
  /** `own` spans every grade, and the child gets their part of it, under My level too. */
  byGrade?: boolean;
}

export interface Request extends Circumstances {
  topics: Topics;
  now: number;
}

export interface Plan {
  skill: Skill;
  level: Level;
  fact?: string;
  /** A teacher or Hard Mode chose the level. */
  levelIsSet?: boolean;
}

/** Reviews are mixed in, so that a new day does not open with all of yesterday's misses. */
const REVIEW_SHARE = 1 / 3;
/** Of new questions. The others are whatever fits best, which keeps a child near four in five right. */
const STEP_SHARE = 1 / 2;
/** Where the ceiling is far off, steps do not have to lift it, and may be much too easy. */
const UNHURRIED_STEP_SHARE = 1 / 3;
/** This many right in a row move a child up a level in Practice and in a step, whatever the estimate says. */
const STREAK_TO_MOVE_UP = 3;

export function planQuestion(request: Request, random: Random): Plan {
  const { own, byGrade } = request.topics;
  const ids = byGrade ? skillsAtGrade(request, own).map(({ id }) => id) : own;
  const plan = planFrom(
    shortlist(byGrade ? { ...request, source: 'by-region' } : request, ids),
    request,
    random,
  );
  // A fact belongs to one level, so it stays behind.
  return request.topics.harder && plan.level < 3
    ? { skill: plan.skill, level: levelUp(plan.level), levelIsSet: true }
    : plan;
}

export function levelUp(level: Level): Level {
  return level === 1 ? 2 : 3;
}

const lowerOf = (a: Level, b: Level) => (a < b ? a : b);

/** `level`, or a higher one that a run of right answers has earned. */
export function orEarned(learner: Learner, skill: Skill, level: Level): Level {
  const progress = learner.skills.get(skill.id);
  if (!progress || progress.streak < STREAK_TO_MOVE_UP) return level;
  const earned = levelUp(progress.lastLevel);
  return earned > level ? earned : level;
}

export function withWeakFact(learner: Learner, skill: Skill, level: Level, random: Random): Plan {
  const weak = weakFact(learner, skill.id, level, random);
  return weak ? { skill, level: weak.level, fact: weak.fact } : { skill, level };
}

function planFrom(
  { path, owed, steps, fitting }: Shortlist,
  { learner, now }: Request,
  random: Random,
): Plan {
  const fit = (skill: Skill) => bestFit(learner, skill).level;
  const find = (skillId?: string) => owed.find(({ id }) => id === skillId);
  const missed = returnNow(learner, (id) => find(id) !== undefined, random);
  const returning = find(missed?.skill);
  if (missed && returning) return { skill: returning, level: lowerOf(fit(returning), missed.level) };

  const [due] = random.chance(REVIEW_SHARE) ? dueSkills(learner, owed, now) : [];
  const share = path.ceiling > path.grade + 1 ? UNHURRIED_STEP_SHARE : STEP_SHARE;
  const isStep = !due && steps.length > 0 && random.chance(share);
  const skill = due ?? cheapest(isStep ? steps : fitting, random);
  const level = isStep ? orEarned(learner, skill, fit(skill)) : fit(skill);
  // A level past its standard belongs to the next grade.
  const highest = skill.grade < path.ceiling ? 3 : topOfStandard(skill);
  return withWeakFact(learner, skill, lowerOf(level, highest), random);
}

function cheapest(candidates: readonly Candidate[], random: Random): Skill {
  const [best] = candidates
    .map(({ skill, cost }) => ({ skill, cost: cost + random.next() * LUCK }))
    .sort((a, b) => a.cost - b.cost);
  if (!best) throw new Error('The topics name no known skill.');
  return best.skill;
}
