import { t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import { UNITS } from '../../content/skills/units';
import { assignedShrine, type Assignment } from '../../rules/goals/assignment';
import { gradeName } from '../../rules/questions/grade-names';
import { skillNames } from '../goals/wording';
import { WORK_KINDS } from './kinds';

export const kindOf = ({ game }: Assignment) => WORK_KINDS.find(({ id }) => id === game?.kind);

/** `undefined` where this tablet cannot ask it. */
export const gameWorkName = (work: Assignment) => work.game && kindOf(work)?.describe(work.game.topic);

/** A whole unit goes by its own name. */
export function workName(work: Assignment): string {
  const ids = [...work.skills].sort().join();
  const unit = UNITS.find(
    ({ skills }) =>
      skills
        .map(({ id }) => id)
        .sort()
        .join() === ids,
  );
  if (unit) return `${shown(unit.name)} (${shown(gradeName(unit.grade))})`;
  return (
    (work.game ? gameWorkName(work) : skillNames(work).join(' · ')) || t`Work that is not on this device`
  );
}

export function taskOf(work: Assignment): string {
  const { target } = work;
  return (
    kindOf(work)?.task(target) ?? (assignedShrine(work) ? t`Solve ${target} rooms` : t`Get ${target} right`)
  );
}

export const iconOf = (work: Assignment) =>
  kindOf(work)?.icon ?? (assignedShrine(work) ? 'shared/shrine' : 'shared/backpack');
