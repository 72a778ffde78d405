interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
  onPaste?(event: ClipboardEvent): void;
  /** Makes it a box of several lines. */
  rows?: number;
  maxLength?: number;
  testId: string;
}

export function TextField({ label, onChange, rows, testId, ...rest }: Props) {
  const field = {
    ...rest,
    class: 'corner-field prose',
    dir: 'auto' as const,
    'data-testid': testId,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
  };
  return (
    <label class="pack-field">
      {label}
      {rows ? <textarea rows={rows} {...field} /> : <input autocomplete="off" {...field} />}
    </label>
  );
}
