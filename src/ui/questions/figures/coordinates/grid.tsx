import type { Coordinates, GridPath } from '../../../../rules/questions/figures/coordinates';
import { between, heading, type Spot, toward } from '../../../../rules/questions/geometry';
import { formatNumber } from '../../../../rules/words/format';
import type { Box } from '../parts/drawing';
import { Label, measure } from '../parts/label';
import './coordinates.css';
import { isLetter, type Layout, linesOn, OVERRUN } from './layout';

interface Props {
  grid: Coordinates<string>;
  layout: Layout;
}

const joined = (spots: readonly Spot[]) => `M${spots.join('L')}`;

function arrow(from: Spot, to: Spot): string {
  const barb = (side: number) => toward(to, heading(from, to) + side * 145, 7);
  return joined([from, to]) + joined([barb(1), to, barb(-1)]);
}

/** Where the line through two points leaves the grid, beyond the second. */
function edgeBeyond({ x, y }: Coordinates<string>, from: Spot, to: Spot): Spot {
  const shares = ([x, y] as const).map((axis, at) => {
    const [start = 0, end = 0] = [from[at], to[at]];
    return start === end ? Infinity : ((end > start ? axis.to : axis.from) - start) / (end - start);
  });
  return between(from, to, Math.min(...shares));
}

export function PathOnGrid({ grid, layout, is, through }: Props & Omit<GridPath, 'label'>) {
  const [first = [0, 0], second = first] = through;
  const spots = (is === 'line' ? [edgeBeyond(grid, second, first), edgeBeyond(grid, first, second)] : through)
    .map(layout.place)
    .map(({ x, y }): Spot => [x, y]);
  const arrows = spots.slice(1).map((to, at) => {
    const from = spots[at] ?? to;
    return String(from) === String(to)
      ? ''
      : arrow(from, toward(to, heading(to, from), at + 2 < spots.length ? 0 : 6));
  });
  return (
    <path
      class={`traced drawn-${is}`}
      d={is === 'walk' ? arrows.join('') : joined(spots) + (is === 'shape' ? 'z' : '')}
    />
  );
}

const CORNERS = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [0, -1.3],
  [0, 1.3],
] as const;

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.width, b.width, (a.width + b.width) / 2 - Math.abs(a.x - b.x))) *
  Math.max(0, Math.min(a.height, b.height, (a.height + b.height) / 2 - Math.abs(a.y - b.y)));

/** Each stands at the corner of its point where it covers least. These boxes are given by their middles. */
function pointLabels({ grid: { points, paths }, layout: { place, text, box } }: Props, numbers: Box[]) {
  const along = paths.flatMap(({ through }) =>
    through
      .slice(1)
      .flatMap((to, at) => [0.2, 0.4, 0.6, 0.8].map((share) => between(through[at] ?? to, to, share))),
  );
  const taken = [
    ...numbers,
    ...points.map(({ at }) => ({ ...place(at), width: 16, height: 16 })),
    ...along.map((at) => ({ ...place(at), width: 6, height: 6 })),
  ];
  const inside = {
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
    width: box.width + 2 * OVERRUN,
    height: box.height + 2 * OVERRUN,
  };
  const cost = (spot: Box) =>
    taken.reduce((sum, other) => sum + overlap(spot, other), -2 * overlap(spot, inside));
  return points.flatMap(({ at, label, highlight }) => {
    if (!label) return [];
    const [size, { x, y }] = [measure(label, text + 1, highlight), place(at)];
    const best = CORNERS.map(([right, down]) => ({
      ...size,
      x: x + right * (size.width / 2 + 5),
      y: y + down * (size.height / 2 + 4),
    })).reduce((kept, spot) => (cost(spot) < cost(kept) - 1 ? spot : kept));
    taken.push(best);
    return { ...best, label, highlight };
  });
}

/** The squared paper, its axes and whatever is drawn on it. */
export function Grid({ grid, layout }: Props) {
  const { x, y, points, paths } = grid;
  const { box, place, text, margin, numbers, cell } = layout;
  const [origin, right, bottom] = [place([0, 0]), box.x + box.width, box.y + box.height];
  const rules = [
    ...linesOn(x).map((line) => `M${place([line, 0]).x} ${box.y}V${bottom}`),
    ...linesOn(y).map((line) => `M${box.x} ${place([0, line]).y}H${right}`),
  ];
  const middle: Spot = [origin.x, origin.y];
  const axes = [
    arrow(middle, [right + OVERRUN, origin.y]),
    arrow(middle, [origin.x, box.y - OVERRUN]),
    x.from < 0 ? arrow(middle, [box.x - OVERRUN, origin.y]) : '',
    y.from < 0 ? arrow(middle, [origin.x, bottom + OVERRUN]) : '',
  ];
  const under = origin.y + 0.9 * text;
  const numeral = (number: number, at: (width: number) => { x: number; y: number }) => {
    const size = measure(formatNumber(number), text);
    return { label: formatNumber(number), ...size, ...at(size.width) };
  };
  const numerals = [
    ...numbers.x.map((line) => numeral(line, () => ({ x: place([line, 0]).x, y: under }))),
    ...numbers.y.map((line) =>
      numeral(line, (width) => ({ x: origin.x - (width + text) / 2, y: place([0, line]).y })),
    ),
    ...(x.from < 0 ? [] : [numeral(0, () => ({ x: origin.x - 0.7 * text, y: under }))]),
  ].filter((one, at, all) => all.slice(0, at).every((other) => overlap(one, other) < text));
  const yName = { x: origin.x + 13, y: box.y - OVERRUN + 1 };
  const lengths = paths.flatMap(({ through: [from = middle, to = from], label }) =>
    label ? [{ label, ...place(between(from, to)), ...measure(label, text, true) }] : [],
  );
  const labels = pointLabels({ grid, layout }, [
    ...numerals,
    ...lengths,
    { ...yName, width: text, height: 2 * text },
  ]);
  const covers = [...labels, ...lengths, ...points.map(({ at }) => ({ ...place(at), width: 8, height: 8 }))];
  const uncovered = numerals.filter((one) => covers.every((cover) => overlap(one, cover) < text));
  return (
    <g class="coordinates">
      <rect class="blank unlined" data-testid="grid" {...box} />
      <path class="rules" d={rules.join('')} />
      <path d={axes.join('')} />
      {paths.map((path, at) => (
        <PathOnGrid key={at} {...{ grid, layout, ...path }} />
      ))}
      <g class="numerals">
        {uncovered.map(({ label, ...at }, index) => (
          <Label key={index} text={label} x={at.x} y={at.y} size={text} />
        ))}
      </g>
      <g class="accent">
        {isLetter(x) ? (
          <Label text={x.name} x={right + OVERRUN + text / 2 + 1} y={origin.y - 2} size={text + 2} />
        ) : (
          <Label text={x.name} x={box.x + box.width / 2} y={bottom + margin.bottom - text / 2} size={text} />
        )}
        {isLetter(y) ? (
          <Label text={y.name} {...yName} size={text + 2} />
        ) : (
          <g transform={`translate(${box.x - margin.left + text / 2} ${box.y + box.height / 2}) rotate(-90)`}>
            <Label text={y.name} x={0} y={0} size={text} />
          </g>
        )}
      </g>
      {lengths.map(({ label, x: across, y: down }, at) => (
        <Label key={at} text={label} x={across} y={down} size={text} highlight />
      ))}
      {labels.map(({ label, x: across, y: down, highlight }, at) => (
        <Label key={at} text={label} x={across} y={down} size={text + 1} highlight={highlight} backed />
      ))}
      {points.map(({ at, highlight }, index) => (
        <circle
          key={index}
          class={`point color-${highlight ? 1 : 0}`}
          cx={place(at).x}
          cy={place(at).y}
          r={Math.min(7, 3 + cell.height / 9) + (highlight ? 1 : 0)}
        />
      ))}
    </g>
  );
}
