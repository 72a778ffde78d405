import type { ComponentChildren } from 'preact';
import './table.css';

/** Rows of figures, which scroll sideways where the card is too narrow. */
export function Table({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="report-table" tabIndex={0} role="group" aria-label={label}>
      <table>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
