import type { ComponentChildren } from 'preact';
import type { Point } from '../../../../rules/point';
import type { Worth } from '../../../../rules/questions/kinds/build/blocks';
import { GridLines } from '../../figures/parts/grid-lines';

/** Puts a piece in its place. A new one flies in `from` an offset and lands with a squash. */
export function Placed({ x, y, from, children }: Point & { from?: Point; children: ComponentChildren }) {
  return (
    <g class="placed" style={{ transform: `translate(${x}px, ${y}px)` }}>
      <g class="lands" style={{ '--x': `${from?.x ?? 0}px`, '--y': `${from?.y ?? -10}px` }}>
        {children}
      </g>
    </g>
  );
}

/** Around 0, 0. The second color has a ring too, so that color is not all that tells them apart. */
export function Counter({ radius, second }: { radius: number; second?: boolean }) {
  return (
    <g transform={`scale(${radius / 10})`} stroke-width={Math.min(1.8, 28 / radius)}>
      <circle class="cast" r={10} cy={1.6} />
      <circle class={second ? 'second' : 'first'} r={10} />
      <path class="dusk" d="M8.3-3.6A9 9 0 0 1-3.6 8.3 12 12 0 0 0 8.3-3.6z" />
      {second ? (
        <circle r={4.5} stroke-width={1.1} />
      ) : (
        <path class="shine" d="M-6.2-1.5A6.4 6.4 0 0 1-1.5-6.2" />
      )}
    </g>
  );
}

export const cellsOf = (worth: Worth) => ({ columns: worth === 100 ? 10 : 1, rows: worth === 1 ? 1 : 10 });

/** A flat, a rod or a cube, around 0, 0. `unit` is the side of a cube. */
export function Block({ worth, unit }: { worth: Worth; unit: number }) {
  const { columns, rows } = cellsOf(worth);
  const size = { width: columns * unit, height: rows * unit };
  const [rx, edge] = [unit / 5, unit / 4];
  return (
    <g
      transform={`translate(${-size.width / 2} ${-size.height / 2})`}
      stroke-width={Math.min(2.4, 0.6 + unit / 9)}
    >
      <rect class="cast" {...size} y={edge} rx={rx} />
      <rect class={`worth-${worth}`} {...size} rx={rx} />
      <GridLines class="grooves" {...size} columns={columns} rows={rows} />
      {unit > 9 && <path class="shine" d={`M${edge * 1.2} ${unit * 0.6}V${edge * 1.2}H${unit * 0.6}`} />}
    </g>
  );
}

/** A piece on a button, drawn in a square of 48 around 0, 0. */
export function Sample({ children }: { children: ComponentChildren }) {
  return (
    <svg class="toy-art sample" viewBox="-24 -24 48 48" aria-hidden="true">
      {children}
    </svg>
  );
}
