import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { grown, spot } from './maze';

/** Furnishes a clearing seven tiles square round its middle tile, leaving a lane two tiles wide on every side. */
type Furnish = (sketch: MapSketch, middle: Plot) => void;

const near = ({ column, row }: Plot, across: number, down: number, width = 1) =>
  spot(column + across, row + down, width);

function strewAround(sketch: MapSketch, middle: Plot, sprite: string, count: number): void {
  for (let strewn = 0; strewn < count; strewn++)
    sketch.strew(sprite, near(middle, sketch.random.int(-2, 2), sketch.random.int(-2, 2)));
}

/** The tile in front of the hives is left for the beekeeper. */
export const beeYard: Furnish = (sketch, middle) => {
  sketch.stand('meadow-maze/beehive', near(middle, -1, -1), 2);
  sketch.stand('meadow-maze/hive-house', near(middle, 0, -1), 2);
  sketch.stand('meadow-maze/beehive', near(middle, 1, -1), 2);
  for (const across of [-1, 0, 1]) sketch.stand('meadow-maze/lavender', near(middle, across, 0), 3);
  sketch.stand('meadow-maze/honey-pots', near(middle, -1, 1));
  sketch.stand('meadow-maze/beehive', near(middle, 1, 1), 2);
  strewAround(sketch, near(middle, 0, -1), 'meadow-maze/bee', 6);
};

export const lilyPond: Furnish = (sketch, middle) => {
  sketch.paint(grown(middle, 1), 'water');
  sketch.strew('meadow-maze/water-lily', near(middle, -0.6, -0.4));
  sketch.strew('meadow-maze/water-lily', near(middle, 0.6, 0.7));
  sketch.strew('meadow-maze/goldfish', near(middle, 0.5, -0.5));
  sketch.strew('meadow-maze/goldfish', near(middle, -0.5, 0.6));
};

export const teaGarden: Furnish = (sketch, middle) => {
  sketch.stand('meadow-maze/tea-table', spot(middle.column - 1, middle.row - 1, 3, 2));
  sketch.stand('meadow-maze/bench', near(middle, -1, 1, 2));
  sketch.stand('meadow-maze/rose-bush', near(middle, 1, 1));
  strewAround(sketch, middle, 'meadow-maze/petals', 8);
};

export const topiaryGarden: Furnish = (sketch, middle) => {
  sketch.block(grown(middle, 1));
  sketch.stand('meadow-maze/topiary-cat', middle);
  for (const across of [-1, 1]) {
    sketch.stand('meadow-maze/topiary-spiral', near(middle, across, -1));
    sketch.stand('meadow-maze/rose-bush', near(middle, across, 1));
  }
  sketch.stand('meadow-maze/lavender', near(middle, 0, 1));
};

const STONES = 16;

export function laySteppingStones(sketch: MapSketch, middle: Plot): void {
  for (let stone = 0; stone < STONES; stone++) {
    const angle = (2 * Math.PI * stone) / STONES;
    const foot = sketch.footOf(near(middle, 2.6 * Math.cos(angle), 2.6 * Math.sin(angle)));
    sketch.props.push({ sprite: 'meadow-maze/stepping-stone', flat: true, ...foot });
  }
}
