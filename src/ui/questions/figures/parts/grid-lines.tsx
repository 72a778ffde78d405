import { indexes, type Size } from './drawing';

/** The lines that cut a rectangle at 0, 0 into equal cells. */
export function GridLines(props: Size & { columns: number; rows: number; class?: string }) {
  const { width, height, columns, rows } = props;
  const down = indexes(columns - 1).map((line) => `M${((line + 1) * width) / columns} 0v${height}`);
  const across = indexes(rows - 1).map((line) => `M0 ${((line + 1) * height) / rows}h${width}`);
  return <path class={props.class} d={[...down, ...across].join('')} />;
}
