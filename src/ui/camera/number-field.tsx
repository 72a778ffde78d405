import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import './camera.css';

interface Props {
  label: ComponentChildren;
  /** 0 is none. */
  value: number;
  most: number;
  onChange(value: number): void;
  testId: string;
}

/** Picks a tablet's number, or a count of tablets. */
export function NumberField({ label, value, most, onChange, testId }: Props) {
  return (
    <label class="tablet-field">
      <span>{label}</span>
      <select
        value={value}
        data-testid={testId}
        onChange={(event) => onChange(Number(event.currentTarget.value))}
      >
        {Array.from({ length: Math.max(most, value) + 1 }, (_, number) => (
          <option key={number} value={number}>
            {number || t`Not set`}
          </option>
        ))}
      </select>
    </label>
  );
}
