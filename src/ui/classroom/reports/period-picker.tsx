import { useSignal } from '@preact/signals';
import { localDay } from '../../../app/local-day';
import { ALL_DAYS, type Period } from '../../../rules/classroom/child-report';
import { DAY_MS } from '../../../rules/learner/days';

const SPANS = { 'All days': Infinity, Today: 1, 'Last 7 days': 7, 'Last 30 days': 30 };
const PICKED = 'Pick dates';

interface Props {
  period: Period;
  onPick(period: Period): void;
}

export function PeriodPicker({ period, onPick }: Props) {
  const span = useSignal('All days');
  const choose = (name: string) => {
    span.value = name;
    const days = Object.entries(SPANS).find(([known]) => known === name)?.[1];
    if (days) onPick({ ...ALL_DAYS, from: localDay(Date.now()) + 1 - days });
  };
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
        aria-label="Days to report on"
        data-testid="report-days"
        value={span.value}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {[...Object.keys(SPANS), PICKED].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {span.value === PICKED && (
        <div class="row report-dates">
          {dateField('from', 'From')}
          {dateField('to', 'To')}
        </div>
      )}
    </>
  );
}
