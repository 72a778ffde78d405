import { plural, t } from '@lingui/core/macro';
import { shown } from '../../../app/language/words';
import type { Unit } from '../../../rules/questions/unit';
import type { ChildReport } from '../../../rules/reports/child-report';
import { unitProgress } from '../../../rules/reports/unit-progress';
import { Sprite } from '../../kit/sprite';
import { PLANTS } from '../../rounds/plants';

const STAGES = ['mastered', 'proficient', 'learning', 'new'] as const;

export function StageKey() {
  return (
    <ul class="report-key prose">
      {STAGES.map((stage) => (
        <li key={stage}>
          <span class="unit-bar">
            <span data-share={stage} />
          </span>{' '}
          {shown(PLANTS[stage].word)}
        </li>
      ))}
    </ul>
  );
}

/** Its parts are laid out by a `.unit-row` around it. */
export function UnitProgress({ unit, reports }: { unit: Unit; reports: readonly ChildReport[] }) {
  const { children, stages, percent, finished, stuck } = unitProgress(unit, reports);
  return (
    <>
      <b>{shown(unit.name)}</b>
      <span
        class="unit-bar"
        role="img"
        aria-label={STAGES.map((stage) => `${shown(PLANTS[stage].word)}: ${stages[stage]}`).join(', ')}
      >
        {STAGES.map(
          (stage) =>
            stages[stage] > 0 && <span key={stage} data-share={stage} style={{ flexGrow: stages[stage] }} />,
        )}
      </span>
      <b>{t`${percent}% learned`}</b>
      <span class="prose quiet">{t`Finished by ${finished} of ${children}`}</span>
      {stuck > 0 && (
        <span class="prose">
          <Sprite name="menu/flag" /> {t`${plural(stuck, { one: '# needs help', other: '# need help' })}`}
        </span>
      )}
    </>
  );
}
