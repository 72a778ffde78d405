import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { plot, withMargin } from '../../regions/plots';

/** What a quay is for. */
export interface District {
  /** Two tiles wide. */
  large: readonly string[];
  small: readonly string[];
  flat: string;
}

export const DISTRICTS: readonly District[] = [
  { large: ['fish-stall', 'scales'], small: ['fish-barrel', 'coin-chest'], flat: 'lost-coins' },
  { large: ['crane'], small: ['crates', 'fish-barrel', 'crates', 'anchor'], flat: 'rope' },
  {
    large: ['sundial', 'bench'],
    small: ['gear-tree', 'gear-tree', 'street-clock', 'gear-tree'],
    flat: 'gear-inlay',
  },
  { large: ['sundial', 'scales'], small: ['hourglass', 'street-clock', 'hourglass'], flat: 'gear-inlay' },
];
export const SQUARE: District = {
  large: ['bench'],
  small: ['gear-tree', 'street-clock'],
  flat: 'lost-coins',
};

const HOUSES = ['brick-house', 'bell-house', 'cuckoo-house'];

export const spriteOf = (name: string) => `clockwork-harbor/${name}`;

/** Tall houses stand shoulder to shoulder along the back of a quay, with something small in each gap. */
export function lineWithHouses(sketch: MapSketch, quay: Plot, { small }: District): void {
  const { random } = sketch;
  let built = random.int(0, 2);
  for (let column = quay.column; column < quay.column + quay.width; column++) {
    const [house, gap] = [plot(column, quay.row, 2, 2), plot(column, quay.row, 1, 2)];
    if (sketch.isFree(house)) sketch.stand(spriteOf(HOUSES[built++ % HOUSES.length] ?? ''), house);
    else if (sketch.isFree(gap)) sketch.stand(spriteOf(random.pick(small)), gap);
  }
}

/** Each thing keeps a lane all round it, or stands at the water's edge. Nothing is strewn on what is `inlaid`. */
export function furnish(sketch: MapSketch, quay: Plot, { large, small, flat }: District, inlaid: Plot): void {
  const { random } = sketch;
  const cells = random.shuffle(sketch.cellsOf(quay));
  const hasRoom = (area: Plot) =>
    sketch.isFree(area) &&
    sketch
      .tilesOf(withMargin(area, 1))
      .every((tile) => !sketch.solid[tile] || sketch.ground[tile] === 'water');
  const place = (name: string, width: number, among: readonly Plot[]) => {
    const area = among.map((cell) => ({ ...cell, width })).find(hasRoom);
    if (area) sketch.stand(spriteOf(name), area, 2);
  };
  const inland = cells.filter(({ row }) => row > quay.row + 3);
  const waterside = cells.filter((cell) =>
    sketch.tilesOf(withMargin(cell, 1)).some((tile) => sketch.ground[tile] === 'water'),
  );
  for (const name of large) place(name, 2, inland);
  for (const name of [...small, 'bollard', 'bollard']) place(name, 1, waterside);

  const strewn = new Set(sketch.tilesOf(withMargin(inlaid, 1)));
  for (const cell of cells) {
    const tile = sketch.tile(cell.column, cell.row);
    const isBare = (near: number) => sketch.ground[near] === 'plain' && !sketch.solid[near];
    if (strewn.has(tile) || !sketch.tilesOf(withMargin(cell, 1)).every(isBare)) continue;
    sketch.strew(spriteOf(random.chance(0.25) ? flat : 'cobbles'), cell);
    for (const near of sketch.tilesOf(withMargin(cell, 1))) strewn.add(near);
  }
}

/** Buoys and tugboats on the open sea, and ripples on all water. */
export function dressWater(sketch: MapSketch, berths: readonly Plot[]): void {
  const { random } = sketch;
  const taken = new Set(berths.flatMap((berth) => sketch.tilesOf(withMargin(berth, 1))));
  const isWater = (area: Plot) =>
    sketch.tilesOf(area).filter((tile) => sketch.ground[tile] === 'water').length ===
    area.width * area.height;
  for (const cell of random.shuffle(sketch.cells())) {
    if (taken.has(sketch.tile(cell.column, cell.row)) || !isWater({ ...cell, width: 2, height: 2 })) continue;
    const foot = sketch.footOf(plot(cell.column, cell.row + 0.5, 2));
    const floats = isWater(plot(cell.column, cell.row - 1, 2)) && random.chance(0.2);
    const name = floats ? random.pick(['buoy', 'buoy', 'tugboat']) : 'ripples';
    sketch.props.push({ sprite: spriteOf(name), flat: !floats, ...foot });
    for (const tile of sketch.tilesOf(withMargin(cell, 2))) taken.add(tile);
  }
}
