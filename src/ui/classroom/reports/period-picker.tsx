import { msg, t } from '@lingui/core/macro';
import { now } from '../../../app/days/clock';
import { localDay } from '../../../app/days/local-day';
import { shown } from '../../../app/language/words';
import { DAY_MS } from '../../../rules/learner/days';
import { ALL_DAYS, type Period } from '../../../rules/reports/child-report';

const SPANS = {
  all: { name: msg`All days`, days: Infinity },
  today: { name: msg`Today`, days: 1 },
  week: { name: msg`Last 7 days`, days: 7 },
  month: { name: msg`Last 30 days`, days: 30 },
};
const PICKED = 'picked';

/** A span is kept by its id, so that "Today" is still today when the corner is unlocked tomorrow. */
export type Days = keyof typeof SPANS | Period;

export function periodOf(days: Days): Period {
  return typeof days === 'string' ? { ...ALL_DAYS, from: localDay(now()) + 1 - SPANS[days].days } : days;
}

export function PeriodPicker({ days, onPick }: { days: Days; onPick(days: Days): void }) {
  const period = periodOf(days);
  const span = typeof days === 'string' ? days : PICKED;
  const choose = (id: string) => onPick(id === PICKED ? period : (id as Days));
  const dateField = (end: keyof Period, label: string) => (
    <label class="report-field">
      {label}
      <input
        type="date"
        class="corner-field"
        data-testid={`report-${end}`}
        defaultValue={
          Number.isFinite(period[end]) ? new Date(period[end] * DAY_MS).toJSON().slice(0, 10) : ''
        }
        onChange={({ currentTarget: { value, valueAsNumber } }) =>
          onPick({ ...period, [end]: value ? valueAsNumber / DAY_MS : ALL_DAYS[end] })
        }
      />
    </label>
  );

  return (
    <>
      <select
        class="corner-field"
        aria-label={t`Days to report on`}
        data-testid="report-days"
        value={span}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {Object.entries(SPANS).map(([id, { name }]) => (
          <option key={id} value={id}>
            {shown(name)}
          </option>
        ))}
        <option value={PICKED}>{t`Pick dates`}</option>
      </select>
      {span === PICKED && (
        <div class="row report-dates">
          {dateField('from', t({ message: 'From', context: 'date' }))}
          {dateField('to', t({ message: 'To', context: 'date' }))}
        </div>
      )}
    </>
  );
}
