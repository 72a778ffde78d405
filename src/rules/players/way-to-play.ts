import type { Pace, Player, QuestionSource } from './player';

export interface WayToPlay {
  pace: Pace;
  source: QuestionSource;
  /** Who chose each. A child can change only what they chose. */
  setBy: Record<'pace' | 'source', 'teacher' | 'child'>;
}

/** The pace and question source that the games use: the teacher's setting comes first, then the child's own. */
export function wayToPlay({ teacher, settings }: Player): WayToPlay {
  return {
    pace: teacher.pace ?? settings.pace,
    source: teacher.source ?? settings.source,
    setBy: { pace: teacher.pace ? 'teacher' : 'child', source: teacher.source ? 'teacher' : 'child' },
  };
}
