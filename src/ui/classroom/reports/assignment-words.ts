import { t } from '@lingui/core/macro';
import { shown } from '../../../app/language/words';
import { subjectOf } from '../../../content/classroom/report-names';
import { assignedShrine } from '../../../rules/goals/assignment';
import { isPlanned } from '../../../rules/goals/goals';
import type { GoalReport } from '../../../rules/reports/goal-report';
import { PACE_NAMES, skillNames } from '../../goals/wording';
import { taskOf, workName } from '../../plans/wording';
import { dayInWords } from './dates';

type Lesson = Pick<GoalReport, 'goal' | 'day'>;

/** "Times tables (7s, 8s) · Divide", with any skill of a newer game too. */
export function workInWords({ goal }: Lesson): string {
  if (isPlanned(goal)) return workName(goal);
  return goal.skills
    .map((id) => skillNames({ ...goal, skills: [id] })[0] ?? shown(subjectOf(id).name))
    .join(' · ');
}

/** "Sep 14, 2026, level 2, pace Relaxed, goal 20 right, code ACDE2346". */
export function termsInWords({ goal, day }: Lesson): string {
  const { code, skills, level, pace, target } = goal;
  const date = day === null ? t`Date unknown` : dayInWords(day);
  if (isPlanned(goal)) return [t`In the plan`, date, taskOf(goal)].join(' · ');
  const paceName = pace && PACE_NAMES[pace];
  return [
    date,
    ...(assignedShrine({ skills }) ? [] : [level ? t`level ${level}` : t`adaptive level`]),
    ...(paceName ? [t`pace ${paceName}`] : []),
    t`goal ${target} right`,
    t`code ${code}`,
  ].join(', ');
}
