import { DAY_MS } from '../../../rules/learner/days';

interface Props {
  label: string;
  day: number | null;
  onChange(day: number | null): void;
}

const [FIRST, LAST] = ['2026-01-01', '2099-12-31'];

/** A date that is half typed or out of range counts as none. */
export function DayField({ label, day, onChange }: Props) {
  return (
    <label class="plan-field">
      {label}
      <input
        type="date"
        class="corner-field"
        data-testid="first-day"
        min={FIRST}
        max={LAST}
        defaultValue={day === null ? '' : new Date(day * DAY_MS).toJSON().slice(0, 10)}
        onInput={({ currentTarget: { value, valueAsNumber, validity } }) =>
          onChange(value && validity.valid ? valueAsNumber / DAY_MS : null)
        }
      />
    </label>
  );
}
