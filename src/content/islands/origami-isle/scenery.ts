import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { plot, withMargin } from '../../regions/plots';
import { isAll, spaced } from '../scatter';

/** Each terrace has its own, from the north. */
const TREES = [
  ['fold-pine', 'fold-pine', 'lantern'],
  ['fan-tree', 'fan-tree', 'pinwheel', 'solids'],
  ['blossom-tree', 'blossom-tree', 'pinwheel', 'paper-bush'],
];
const ON_GRASS = ['paper-grass', 'paper-grass', 'tulips', 'confetti'];
const HOUSES = 4;

const spriteOf = (name: string) => `origami-isle/${name}`;

export function dressIsle(sketch: MapSketch): void {
  const { random } = sketch;
  const wide = ({ column, row }: Plot) => plot(column, row, 2);
  const hasLane = (area: Plot) =>
    sketch.isFree(area) && sketch.tilesOf(withMargin(area, 1)).every((tile) => !sketch.solid[tile]);
  const isOffPath = ({ column, row }: Plot) => isAll(sketch, plot(column, row - 1, 2, 2), 'plain');

  for (const cell of spaced(sketch, 1, (cell) =>
    isAll(sketch, plot(cell.column, cell.row - 1, 2, 2), 'wall'),
  ))
    sketch.stand(spriteOf('peak'), wide(cell), 5);
  for (const cell of spaced(sketch, 9, (cell) => hasLane(wide(cell)) && isOffPath(cell)).slice(0, HOUSES))
    sketch.stand(spriteOf('paper-house'), wide(cell));

  const hasRoom = (cell: Plot) =>
    sketch.isFree(cell) &&
    isOffPath(cell) &&
    sketch
      .tilesOf(withMargin(cell, 1))
      .every((tile) => !sketch.solid[tile] || sketch.ground[tile] !== 'plain');
  for (const cell of spaced(sketch, 2, hasRoom)) {
    const trees = TREES[Math.floor((TREES.length * cell.row) / sketch.height)] ?? [];
    sketch.stand(spriteOf(random.pick(trees)), cell, 3);
  }

  for (const cell of spaced(sketch, 1, (cell) => sketch.isFree(plot(cell.column - 1, cell.row, 3))))
    sketch.strew(spriteOf(random.pick(ON_GRASS)), cell);
  const isAfloat = ({ column, row }: Plot) => isAll(sketch, plot(column - 1, row, 3), 'water');
  for (const cell of spaced(sketch, 2, isAfloat)) {
    if (random.chance(0.3)) sketch.stand(spriteOf('paper-boat'), cell);
    else sketch.strew(spriteOf('waves'), cell);
  }
}
