import { indexes, lineUp } from './drawing';
import { Label, measure, TEXT } from './label';

/** A label that belongs to a point on a line. */
export interface Tag {
  x: number;
  label: string;
  highlight?: boolean;
}

const GAP = 7;
const MOST_TIERS = 4;
const sizeOf = ({ label, highlight }: Tag) => measure(label, TEXT, highlight);
const widthOf = (tag: Tag) => sizeOf(tag).width;

/** Where labels go in one row: those that would touch move apart, each as little as it can. */
function spread(tags: Tag[], room: number): { tag: Tag; x: number }[] {
  const place = (huddle: Tag[]) => {
    const { spots, length } = lineUp(huddle, widthOf, GAP);
    const wanted = spots.reduce((total, { item, middle }) => total + item.x - middle, 0) / spots.length;
    const left = Math.max(0, Math.min(wanted, room - length));
    return { huddle, spots, left, right: left + length };
  };
  const placed: ReturnType<typeof place>[] = [];
  for (const tag of tags) {
    let next = place([tag]);
    for (let last = placed.at(-1); last && last.right + GAP > next.left; last = placed.at(-1)) {
      placed.pop();
      next = place([...last.huddle, ...next.huddle]);
    }
    placed.push(next);
  }
  return placed.flatMap(({ spots, left }) =>
    spots.map(({ item, middle }) => ({ tag: item, x: left + middle })),
  );
}

/**
 * Labels that never touch, drawn from a line at y = 0: down (1) or up (−1). They take as few tiers as fit
 * in `room`, and a thread joins a label to its point if it has had to move.
 */
export function stagger(allTags: Tag[], room: number, direction: 1 | -1) {
  const tags = allTags.filter(({ label }) => label).sort((a, b) => a.x - b.x);
  const deal = (count: number) => indexes(count).map((tier) => tags.filter((_, i) => i % count === tier));
  const fits = (count: number) => deal(count).every((tier) => lineUp(tier, widthOf, GAP).length <= room);
  const tiers = deal([1, 2, 3].find(fits) ?? MOST_TIERS).map((tier) => spread(tier, room));

  const hasMoved = ({ tag, x }: { tag: Tag; x: number }) => Math.abs(x - tag.x) > 4;
  const lead = tiers.flat().some(hasMoved) ? 12 : 2;
  const rows = lineUp(tiers, (tier) => Math.max(0, ...tier.map(({ tag }) => sizeOf(tag).height)), 2);
  const labels = rows.spots.flatMap(({ item, middle }, tier) =>
    item.map((spot) => ({ ...spot, y: lead + middle, threaded: tier > 0 || hasMoved(spot) })),
  );
  const threads = labels
    .filter(({ threaded }) => threaded)
    .map(({ tag, x, y }) => `M${tag.x} 0L${x} ${direction * (y - sizeOf(tag).height / 2)}`);
  return {
    height: tags.length > 0 ? lead + rows.length : 0,
    art: (
      <>
        <path class="thin" d={threads.join('')} />
        {labels.map(({ tag, x, y }, index) => (
          <Label key={index} text={tag.label} x={x} y={direction * y} highlight={tag.highlight} backed />
        ))}
      </>
    ),
  };
}
