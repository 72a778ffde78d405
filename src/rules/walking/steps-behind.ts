import type { Point } from './tile-map';

/** The way back from `leader` through its earlier `steps`, latest first, cut off at `length`. */
export function stepsBehind(leader: Point, steps: readonly Point[], length: number): Point[] {
  const way = [leader];
  let [from, left] = [leader, length];
  for (const step of steps) {
    const gap = Math.hypot(step.x - from.x, step.y - from.y);
    if (gap === 0) continue;
    const share = left / gap;
    if (share <= 1)
      return [...way, { x: from.x + (step.x - from.x) * share, y: from.y + (step.y - from.y) * share }];
    way.push((from = step));
    left -= gap;
  }
  return way;
}
