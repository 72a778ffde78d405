import type { Level } from '../questions/question';
import type { Grade, Skill } from '../questions/skill';
import { isHasty, type Answer } from './answer';

/** What the game believes about a child. It is never stored: the learning record gives it again. */
export interface Learner {
  /** In school years, like a level's difficulty. */
  ability: number;
  answered: number;
}

const SLOPE = 1.5;
/** Puts success at four in five where ability equals difficulty and four choices are shown. */
const EASE = Math.log(2.75);

export function chanceOfSuccess(learner: Learner, skill: Skill, level: Level, choicesShown = 4): number {
  const guess = choicesShown > 0 ? 1 / choicesShown : 0;
  const margin = SLOPE * (learner.ability - skill.levels[level].difficulty) + EASE;
  return guess + (1 - guess) / (1 + Math.exp(-margin));
}

export function learn(learner: Learner, answer: Answer, skills: readonly Skill[]): Learner {
  const skill = skills.find(({ id }) => id === answer.skill);
  if (!skill || isHasty(answer)) return { ...learner, answered: learner.answered + 1 };
  const step = Math.max(0.15, 0.8 / (1 + 0.05 * learner.answered));
  const expected = chanceOfSuccess(learner, skill, answer.level, answer.choicesShown);
  const surprise = Number(answer.outcome === 'right') - expected;
  return { ability: learner.ability + step * surprise, answered: learner.answered + 1 };
}

export function learnerFrom(
  record: readonly Answer[],
  grade: Grade | null,
  skills: readonly Skill[],
): Learner {
  const start: Learner = { ability: (grade ?? 1) - 0.5, answered: 0 };
  return record.reduce((learner, answer) => learn(learner, answer, skills), start);
}
