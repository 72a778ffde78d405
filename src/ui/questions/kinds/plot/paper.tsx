import type { Coordinates } from '../../../../rules/questions/figures/coordinates';
import { heading, middleOf, type Spot } from '../../../../rules/questions/geometry';
import { Grid, PathOnGrid } from '../../figures/coordinates/grid';
import { layOut } from '../../figures/coordinates/layout';
import type { Size } from '../../figures/parts/drawing';
import { Cue } from '../toys/cue';
import { clamp } from '../toys/hands';
import { Counter, Placed } from '../toys/pieces';
import { Art } from '../toys/toy';

export const fitted = (grid: Coordinates<string>, room: Size) =>
  layOut(grid, room, clamp(Math.min(room.width, room.height) / 9.5, 12, 18));

interface Props {
  grid: Coordinates<string>;
  points: readonly Spot[];
  room: Size;
  joins?: boolean;
  live: boolean;
}

export function Paper({ grid, points, room, joins, live }: Props) {
  const layout = fitted(grid, room);
  const { place, cell, box } = layout;
  const [newest, middle] = [points.at(-1), middleOf(points)];
  const around = [...points].sort((a, b) => heading(middle, a) - heading(middle, b));
  return (
    <div aria-hidden="true">
      <Art>
        <g class="figure coordinates">
          <Grid {...{ grid, layout }} />
          {joins && <PathOnGrid {...{ grid, layout }} is="shape" through={around} />}
          {live && newest && (
            <PathOnGrid {...{ grid, layout }} is="guide" through={[[newest[0], 0], newest, [0, newest[1]]]} />
          )}
        </g>
        {points.map((point, at) => (
          <Placed key={`${at} ${point.join()}`} {...place(point)} from={{ x: 0, y: -4 }}>
            <Counter radius={clamp(cell.height * 0.4, 6, 9)} second />
          </Placed>
        ))}
      </Art>
      {live && !newest && <Cue at={{ x: box.x + 0.6 * box.width, y: box.y + 0.4 * box.height }} />}
    </div>
  );
}
