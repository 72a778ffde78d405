import { COLORS } from './drawing';
import { SIGNS } from './signs';

const [WIDTH, HEIGHT, MARGIN, OUTLINE] = [76, 54, 5, 1.7];
/** A small drawing grows no more than this to fill its sign. */
const MOST_ZOOM = 1.3;

/** A skill's picture. Outlines shrink less than what they outline, so that all signs look alike. */
export function Sign({ skill }: { skill: string }) {
  const drawing = SIGNS[skill];
  if (!drawing) return null;
  const { width, height, marks } = drawing;
  const zoom = Math.min(MOST_ZOOM, (WIDTH - MARGIN) / width, (HEIGHT - MARGIN) / height);
  const [across, down] = [WIDTH / zoom, HEIGHT / zoom];
  return (
    <svg
      class="skill-sign"
      viewBox={`${(width - across) / 2} ${(height - down) / 2} ${across} ${down}`}
      aria-hidden="true"
    >
      {marks.map(({ stroke: [path, color = '-', weight = 1], x, y, scale }, at) => (
        <path
          key={at}
          d={path}
          fill={COLORS[color]}
          stroke-width={(weight * OUTLINE) / Math.sqrt(zoom * scale)}
          transform={`translate(${x} ${y}) scale(${scale})`}
        />
      ))}
    </svg>
  );
}
