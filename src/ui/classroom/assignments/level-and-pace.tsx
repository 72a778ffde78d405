import { msg, t } from '@lingui/core/macro';
import { shown } from '../../../app/language/words';
import { LEVEL_CHOICES, PACE_CHOICES, TABLES } from '../../../rules/codes/frozen-lists';
import { TIMES_TABLES, type Assignment } from '../../../rules/goals/assignment';
import { PACE_NAMES } from '../../goals/wording';
import { Options } from '../../kit/options';

export const LEVEL_NAMES = { 1: msg`1 Easy`, 2: msg`2 Medium`, 3: msg`3 Hard` };
const levels = () =>
  LEVEL_CHOICES.map((value) => ({
    value,
    testId: `level-${value ?? 'adaptive'}`,
    content: value ? shown(LEVEL_NAMES[value]) : t`Adaptive`,
  }));
const paces = () =>
  PACE_CHOICES.map((value) => ({
    value,
    testId: `pace-${value ?? 'own'}`,
    content: value ? shown(PACE_NAMES[value]) : t`Child’s own`,
  }));

/** Picking no table means all of them. */
export function finished<Work extends Assignment>(work: Work): Work {
  const tables = TABLES.filter((table) => work.tables.length === 0 || work.tables.includes(table));
  return { ...work, tables: work.skills.includes(TIMES_TABLES) ? tables : [] };
}

export function LevelAndPace({
  work,
  onChange,
}: {
  work: Assignment;
  onChange(changes: Partial<Assignment>): void;
}) {
  return (
    <div class="corner-cards assign-ways">
      <Options
        legend={t`Level`}
        options={levels()}
        chosen={work.level}
        onChoose={(level) => onChange({ level })}
      />
      <Options
        legend={t`Pace`}
        options={paces()}
        chosen={work.pace}
        onChoose={(pace) => onChange({ pace })}
      />
    </div>
  );
}
