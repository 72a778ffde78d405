import { ROOM, lineUp, moveTo } from './drawing';
import { stagger } from './stagger';

interface Jump {
  from: number;
  to: number;
  label: string;
}

const spanOf = ({ from, to }: Jump) => Math.abs(to - from);

function overlap(a: Jump, b: Jump): boolean {
  const ends = [a.from, a.to, b.from, b.to];
  // Jumps that only meet end to end do not count, whatever the rounding.
  return Math.max(...ends) - Math.min(...ends) < spanOf(a) + spanOf(b) - 0.01;
}

/** Sorts jumps into layers, so that a longer one passes over the shorter ones and their labels. */
function layersOf(jumps: Jump[]): Jump[][] {
  const layers: Jump[][] = [];
  for (const jump of [...jumps].sort((a, b) => spanOf(a) - spanOf(b))) {
    const free = layers.find((layer) => !layer.some((other) => overlap(jump, other)));
    if (free) free.push(jump);
    else layers.push([jump]);
  }
  return layers;
}

function Arrow({ from, to, height }: { from: number; to: number; height: number }) {
  const lean = (to - from) * 0.2;
  const pull = (-height * 4) / 3;
  const angle = (Math.atan2(-pull, lean * 1.35) * 180) / Math.PI;
  return (
    <g class="jump">
      <path d={`M${from} 0C${from + lean} ${pull} ${to - lean} ${pull} ${to} 0`} />
      <path class="arrowhead" d="M-1 0-7-3v6Z" transform={`${moveTo(to, 0)} rotate(${angle})`} />
    </g>
  );
}

/** Labeled arrows that arc up from y = 0. Their ends are given as places across the drawing. */
export function arcsOf(jumps: Jump[]) {
  const layers = layersOf(jumps).map((layer, index) => {
    const tags = layer.map(({ from, to, label }) => ({ x: (from + to) / 2, label }));
    const rise = index > 0 ? 15 : Math.min(30, 12 + Math.max(...layer.map(spanOf)) / 6);
    return { layer, rise, labels: stagger(tags, ROOM.width, -1) };
  });
  const { spots, length } = lineUp(layers, ({ rise, labels }) => rise + labels.height);
  return {
    height: length,
    art: (
      <>
        {spots.map(({ item: { layer, rise }, start }) =>
          layer.map(({ from, to }, index) => <Arrow key={index} from={from} to={to} height={start + rise} />),
        )}
        {spots.map(({ item: { rise, labels }, start }) => (
          <g key={start} class="accent" transform={moveTo(0, -start - rise - 1)}>
            {labels.art}
          </g>
        ))}
      </>
    ),
  };
}
