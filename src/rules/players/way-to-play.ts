import { questionsGoal } from '../goals/goals';
import type { Way } from '../questions/skill';
import type { Pace, Player, QuestionSource } from './player';

export interface WayToPlay {
  pace: Pace;
  source: QuestionSource;
  answers: Way;
  inBattles: Way;
  /** Who chose each. A child can change only what they chose. */
  setBy: Record<'pace' | 'source' | 'answers', 'teacher' | 'goal' | 'child'>;
}

/** What the games use: the teacher's setting comes first, then a goal's, then the child's own. */
export function wayToPlay({ teacher, goals, settings }: Player): WayToPlay {
  const goal = questionsGoal(goals);
  // Choices only is a support, which no assignment takes away.
  const assigned = teacher.answers === 'choice' ? undefined : goal?.way;
  const answers = assigned ?? teacher.answers ?? settings.answers;
  return {
    pace: teacher.pace ?? goal?.pace ?? settings.pace,
    source: teacher.source ?? settings.source,
    answers,
    inBattles: assigned || settings.handsInBattles ? answers : 'choice',
    setBy: {
      answers: assigned ? 'goal' : teacher.answers ? 'teacher' : 'child',
      pace: teacher.pace ? 'teacher' : goal?.pace ? 'goal' : 'child',
      // A goal names its own skills, so no source is used while it lasts.
      source: goal ? 'goal' : teacher.source ? 'teacher' : 'child',
    },
  };
}
