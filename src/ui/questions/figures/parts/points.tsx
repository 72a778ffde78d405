import { ROOM } from './drawing';
import { measure, TEXT } from './label';
import type { Tag } from './stagger';

/** Turns 0 to 1 into a place across the drawing, leaving room for the labels at the two ends. */
export function ruler(endLabels: (string | undefined)[]): (share: number) => number {
  const inset = Math.max(14, ...endLabels.map((label = '') => measure(label, TEXT, true).width / 2));
  return (share) => inset + share * (ROOM.width - 2 * inset);
}

/** Dots on a line. A highlighted one is bigger, and on top of its neighbors. */
export function Points({ tags, y }: { tags: Tag[]; y: number }) {
  const ordered = [...tags.filter((tag) => !tag.highlight), ...tags.filter((tag) => tag.highlight)];
  return (
    <>
      {ordered.map(({ x, highlight }, index) => (
        <circle
          key={index}
          class={`point color-${highlight ? 1 : 0}`}
          cx={x}
          cy={y}
          r={highlight ? 6.5 : 4.5}
        />
      ))}
    </>
  );
}
