import { msg } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import { tableNames } from '../../app/goals/table-names';
import { topicName } from '../../content/shrines/topics';
import { SKILLS } from '../../content/skills';
import { TABLES } from '../../rules/codes/frozen-lists';
import { assignedShrine, TIMES_TABLES, type Assignment } from '../../rules/goals/assignment';

export const PACE_NAMES = { standard: msg`Standard`, relaxed: msg`Relaxed`, 'no-timer': msg`No timer` };

export function skillNames({ skills, tables }: Assignment): string[] {
  const shrine = assignedShrine({ skills });
  if (shrine) return [shown(topicName(shrine))];
  const some = tables.length < TABLES.length ? ` (${tableNames(tables)})` : '';
  return SKILLS.filter(({ id }) => skills.includes(id)).map(({ id, name }) =>
    id === TIMES_TABLES ? shown(name) + some : shown(name),
  );
}
