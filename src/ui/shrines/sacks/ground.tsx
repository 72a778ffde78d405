import { isSoil, squaresOf, wholeOf, type Field } from '../../../rules/shrines/sacks/field';
import { Art, at, Sides, tile } from './parts';

/** One stroke for each square's side that has no soil beyond it, and a post at both ends of each. */
function fenceOf(field: Field): { rails: string; posts: string } {
  const sides = squaresOf({ x: 0, y: 0, w: field.w + 1, h: field.h + 1 }).flatMap(({ x, y }) => {
    const differs = (dx: number, dy: number) =>
      isSoil(field, { x, y }) !== isSoil(field, { x: x - dx, y: y - dy });
    return [
      ...(differs(0, 1) ? [[`${x} ${y}`, `${x + 1} ${y}`]] : []),
      ...(differs(1, 0) ? [[`${x} ${y}`, `${x} ${y + 1}`]] : []),
    ];
  });
  return {
    rails: sides.map((ends) => `M${ends.join(' ')}`).join(''),
    posts: [...new Set(sides.flat())].map((end) => `M${end}h0`).join(''),
  };
}

/** The soil, the pond and the fence, with the lengths of their sides. */
export function Ground({ field }: { field: Field }) {
  const { pond, w, h } = field;
  const { rails, posts } = fenceOf(field);
  const [pondAtTop, pondAtLeft] = [pond?.y === 0, pond?.x === 0];
  const soil = pond
    ? [
        { x: 0, y: 0, w, h: pond.y },
        { x: 0, y: pond.y + pond.h, w, h: h - pond.y - pond.h },
        { x: 0, y: 0, w: pond.x, h },
        { x: pond.x + pond.w, y: 0, w: w - pond.x - pond.w, h },
      ]
    : [wholeOf(field)];
  return (
    <div class="sacks-ground" aria-hidden="true">
      {soil.map((part, index) => (
        <div key={index} class="sacks-at sacks-earth" style={{ ...at(part), backgroundImage: tile('clods') }}>
          <div style={{ backgroundImage: tile('soil'), '--grid': field.grid }} />
        </div>
      ))}
      {pond && (
        <div class="sacks-at sacks-pond" style={at(pond)}>
          <Art name="duck" />
          <Sides of={pond} atFoot={pondAtTop} atRight={pondAtLeft} />
        </div>
      )}
      <svg class="sacks-fence" viewBox={`0 0 ${w} ${h}`}>
        {[rails, rails, posts, posts].map((path, layer) => (
          <path key={layer} d={path} />
        ))}
      </svg>
      <Sides of={field} atFoot={pondAtTop} atRight={pondAtLeft} />
    </div>
  );
}
