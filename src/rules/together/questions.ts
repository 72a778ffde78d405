// What each child is asked. It always comes with choices, which fit half a screen and four keys.
import { findById } from '../collections';
import { questionsGoal } from '../goals/goals';
import { assignedWork } from '../goals/steer';
import type { Answer } from '../learner/answer';
import { assignedQuestion, chooseQuestion } from '../learner/choose-question';
import type { Learner } from '../learner/learner';
import { skillsAtMyLevel } from '../learner/shortlist';
import type { Player } from '../players/player';
import type { Question } from '../questions/question';
import type { Skill } from '../questions/skill';
import type { Random } from '../random';

export interface Pupil {
  player: Pick<Player, 'goals' | 'teacher' | 'grade'>;
  learner: Learner;
  answers: readonly Answer[];
  skills: readonly Skill[];
}

/** All that the next question could come from. */
export function skillsInPlay({ player, learner, skills }: Pupil): Skill[] {
  const goal = questionsGoal(player.goals);
  if (goal) return skills.filter(({ id }) => goal.skills.includes(id));
  return skillsAtMyLevel({ learner, skills, ceiling: player.teacher.ceiling });
}

/** From the child's goal, or else at their level. */
export function questionFor(
  { player, learner, answers, skills }: Pupil,
  now: number,
  random: Random,
): Question {
  const goal = questionsGoal(player.goals);
  if (goal)
    return assignedQuestion({ learner, now, harder: false, ...assignedWork(skills, goal, answers) }, random);
  const topics = { own: [], harder: false };
  return chooseQuestion(
    { learner, now, skills, topics, source: 'my-level', ceiling: player.teacher.ceiling },
    random,
  );
}

/** In seconds, at the standard pace. */
export const leadInOf = ({ skill, level }: Question, skills: readonly Skill[]) =>
  findById(skills, skill).levels[level].leadIn;

/** The highest grade whose numbers are easy for all of them. */
export const sharedGrade = (pupils: readonly Pupil[]) =>
  Math.min(
    ...pupils.flatMap(({ player, learner }) => [
      Math.round(learner.ability),
      player.grade ?? Infinity,
      player.teacher.ceiling ?? Infinity,
    ]),
  );
