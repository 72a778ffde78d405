import { questionsGoal } from '../goals/goals';
import type { AnswerWay, Pace, Player, QuestionSource } from './player';

export interface WayToPlay {
  pace: Pace;
  source: QuestionSource;
  answers: AnswerWay;
  inBattles: AnswerWay;
  /** Who chose each. A child can change only what they chose. */
  setBy: Record<'pace' | 'source' | 'answers', 'teacher' | 'goal' | 'child'>;
}

/** What the games use: the teacher's setting comes first, then a goal's, then the child's own. */
export function wayToPlay({ teacher, goals, settings }: Player): WayToPlay {
  const goal = questionsGoal(goals);
  const answers = teacher.answers ?? settings.answers;
  return {
    pace: teacher.pace ?? goal?.pace ?? settings.pace,
    source: teacher.source ?? settings.source,
    answers,
    inBattles: settings.handsInBattles ? answers : 'choice',
    setBy: {
      answers: teacher.answers ? 'teacher' : 'child',
      pace: teacher.pace ? 'teacher' : goal?.pace ? 'goal' : 'child',
      // A goal names its own skills, so no source is used while it lasts.
      source: goal ? 'goal' : teacher.source ? 'teacher' : 'child',
    },
  };
}
