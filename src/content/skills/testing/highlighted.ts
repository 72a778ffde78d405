import type { Figure } from '../../../rules/questions/figure';

/** The label that a figure sets apart as the answer. */
export function highlightedIn(figure?: Figure): string | undefined {
  switch (figure?.kind) {
    case 'expression':
      return figure.lines.at(-1)?.text;
    case 'number-line':
      // Where no mark is the answer, the size of a jump is.
      return (
        figure.marks.find(({ highlight }) => highlight)?.label ?? figure.jumps?.[0]?.label.replace('+', '')
      );
    case 'double-number-line':
      return figure.ticks.find(({ highlight }) => highlight)?.top;
    case 'hundred-grid':
      return `${figure.grids.flatMap(({ shaded }) => shaded).reduce((a, b) => a + b)}%`;
    case 'bar-model':
      return [figure.total, ...figure.rows.flatMap(({ parts }) => parts)].find((part) => part?.highlight)
        ?.label;
    default:
      return undefined;
  }
}
