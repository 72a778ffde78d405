// Plays simulated children through My level with the game's own choosing and learning.
import { SKILLS } from '../../src/content/skills';
import type { Answer } from '../../src/rules/learner/answer';
import { learn, learnerFrom } from '../../src/rules/learner/learner';
import { isProficient } from '../../src/rules/learner/mastery';
import { planQuestion, type Plan } from '../../src/rules/learner/plan';
import { GRADES, type Grade, type Skill } from '../../src/rules/questions/skill';
import { isMajor } from '../../src/rules/questions/standards';
import { createRandom, type Random } from '../../src/rules/random';
import { CHILD_TYPES, CHOICES, createChild, type Child, type ChildType } from './children';

export const STRENGTHS = [-2, -1, 0, 1, 2];
export const FIRST_SCORED = 15;
export const QUESTIONS = 200;
const QUESTIONS_A_DAY = 40;
export const DAY_MS = 86_400_000;
export const NO_TOPICS = { own: [], harder: false };

/** One child's scored questions. */
export interface Result {
  percentRight: number;
  meanDifficulty: number;
  skillsMet: number;
  /** The percent that were of the child's own grade, and of those the percent that were major work. */
  ownGrade: number;
  major: number;
  /** How many questions, scored or not, were over a grade ahead while a major skill of their own was unlearned. */
  tooFarAhead: number;
  /** The percent of their own grade's major skills that were proficient at the end. */
  majorsLearned: number;
}

export interface Group {
  /** What the child told the game. */
  grade: Grade | null;
  /** What a teacher set. */
  ceiling: Grade | null;
  /** The truth, in school years. */
  ability: number;
  type: ChildType;
  results: Result[];
}

/** The question's text is never written: it is slow to make, and only the skill and level matter here. */
export function answerTo({ skill, level }: Plan, right: boolean, at: number): Answer {
  return {
    id: '',
    device: '',
    at,
    mode: 'adventure',
    skill: skill.id,
    level,
    kind: 'choice',
    question: '',
    rightAnswer: '',
    chosen: '',
    outcome: right ? 'right' : 'wrong',
    choicesShown: CHOICES,
    ms: 6000,
  };
}

export const percentOf = <T>(items: readonly T[], holds: (item: T) => boolean) =>
  (100 * items.filter(holds).length) / Math.max(1, items.length);

function play(child: Child, { grade, ceiling }: Pick<Group, 'grade' | 'ceiling'>, random: Random): Result {
  let learner = learnerFrom([], grade, SKILLS);
  let tooFarAhead = 0;
  const scored: (Plan & { right: boolean })[] = [];
  const majors = SKILLS.filter((skill) => skill.grade === grade && isMajor(skill));
  const isLearned = ({ id }: Skill) => isProficient(learner, id);
  for (let number = 1; number <= QUESTIONS; number++) {
    const now = Math.floor((number - 1) / QUESTIONS_A_DAY) * DAY_MS;
    const plan = planQuestion(
      { learner, skills: SKILLS, source: 'my-level', topics: NO_TOPICS, now, ceiling },
      random,
    );
    if (grade !== null && plan.skill.grade > grade + 1 && !majors.every(isLearned)) tooFarAhead++;
    const right = random.chance(child(plan.skill, plan.level));
    learner = learn(learner, answerTo(plan, right, now), SKILLS);
    if (number >= FIRST_SCORED) scored.push({ skill: plan.skill, level: plan.level, right });
  }
  const skills = scored.map(({ skill }) => skill);
  return {
    percentRight: percentOf(scored, ({ right }) => right),
    meanDifficulty:
      scored.reduce((sum, { skill, level }) => sum + skill.levels[level].difficulty, 0) / scored.length,
    skillsMet: new Set(skills).size,
    ownGrade: percentOf(skills, (skill) => skill.grade === grade),
    major: percentOf(
      skills.filter((skill) => skill.grade === grade),
      isMajor,
    ),
    tooFarAhead,
    majorsLearned: percentOf(majors, isLearned),
  };
}

/**
 * For each type of child: a group for each grade and strength, one for each ability that gives no grade,
 * and one for each grade that is two years ahead and has a teacher who lifts the ceiling.
 */
export function playGroups(children: number, seed: number, grades = GRADES): Group[] {
  const random = createRandom(seed);
  const starts = [
    ...grades.flatMap((grade) => [
      ...STRENGTHS.map((strength) => ({ grade, ceiling: null, ability: grade + strength })),
      ...(grade + 2 <= 7 ? [{ grade, ceiling: 7 as const, ability: grade + 2 }] : []),
    ]),
    ...grades.map((ability) => ({ grade: null, ceiling: null, ability })),
  ];
  return starts.flatMap((start) =>
    CHILD_TYPES.map((type) => ({
      ...start,
      type,
      results: Array.from({ length: children }, () =>
        play(createChild(type, start.ability, SKILLS, random), start, random),
      ),
    })),
  );
}
