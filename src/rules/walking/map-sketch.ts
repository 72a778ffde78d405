import type { Random } from '../random';
import { stepsFrom } from './routes';
import {
  centerOf,
  distance,
  lowest,
  TILE,
  type Grid,
  type Ground,
  type Point,
  type Prop,
  type TileMap,
} from './tile-map';

/** A block of tiles. */
export interface Plot {
  column: number;
  row: number;
  width: number;
  height: number;
}

const NEAREST_ENEMY_STEPS = 7;
const ENEMY_SPACING = 5 * TILE;

/** A map being drawn: the tools that every region's generator shares. */
export class MapSketch implements Grid {
  readonly ground: Ground[];
  readonly solid: boolean[];
  readonly props: Prop[] = [];
  /** Tiles that scenery must leave alone. */
  private readonly kept = new Set<number>();
  private allCells: Plot[] | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly random: Random,
  ) {
    this.ground = new Array<Ground>(width * height).fill('plain');
    this.solid = new Array<boolean>(width * height).fill(false);
  }

  tile(column: number, row: number): number {
    return row * this.width + column;
  }

  /** Every tile of the map as a plot of its own. */
  cells(): readonly Plot[] {
    return (this.allCells ??= this.solid.map((_, tile) => ({
      column: tile % this.width,
      row: Math.floor(tile / this.width),
      width: 1,
      height: 1,
    })));
  }

  cellsOf(plot: Plot): Plot[] {
    return this.tilesOf(plot).flatMap((tile) => this.cells()[tile] ?? []);
  }

  tilesOf({ column, row, width, height }: Plot): number[] {
    const tiles: number[] = [];
    for (let y = Math.max(0, row); y < Math.min(this.height, row + height); y++) {
      for (let x = Math.max(0, column); x < Math.min(this.width, column + width); x++)
        tiles.push(this.tile(x, y));
    }
    return tiles;
  }

  /** Whether a plot is bare ground that nothing has claimed. */
  isFree({ column, row, width, height }: Plot): boolean {
    if (column < 0 || row < 0 || column + width > this.width || row + height > this.height) return false;
    for (let y = row; y < row + height; y++) {
      for (let tile = this.tile(column, y); tile < this.tile(column + width, y); tile++) {
        if (this.ground[tile] !== 'plain' || this.solid[tile] || this.kept.has(tile)) return false;
      }
    }
    return true;
  }

  paint(plot: Plot, ground: Ground): void {
    for (const tile of this.tilesOf(plot)) {
      this.ground[tile] = ground;
      this.solid[tile] = ground === 'water' || ground === 'wall';
    }
  }

  block(plot: Plot): void {
    for (const tile of this.tilesOf(plot)) this.solid[tile] = true;
  }

  keepClear(plot: Plot): void {
    for (const tile of this.tilesOf(plot)) this.kept.add(tile);
  }

  footOf({ column, row, width, height }: Plot): Point {
    return { x: (column + width / 2) * TILE, y: (row + height - 0.3) * TILE };
  }

  /** Stands a prop on a plot and blocks it. `jitter` shifts the picture a little, so that no grid shows. */
  stand(sprite: string, plot: Plot, jitter = 0): void {
    this.block(plot);
    this.addProp(sprite, false, plot, jitter);
  }

  /** It is two tiles wide, and nothing may stand in front of it or just behind. */
  raiseShrine(sprite: string, { column, row }: Pick<Plot, 'column' | 'row'>): NonNullable<TileMap['shrine']> {
    const plot = { column, row, width: 2, height: 1 };
    this.stand(sprite, plot);
    this.keepClear({ ...plot, row: row - 2, height: 5 });
    return { door: this.footOf(plot), doorstep: this.tile(column, row + 1) };
  }

  strew(sprite: string, plot: Plot): void {
    this.addProp(sprite, true, plot, 8);
  }

  /** Blocks every open tile that cannot be reached, so that all that is open is one piece. */
  sealPockets(entrance: number): void {
    const reached = stepsFrom(this, entrance);
    this.solid.forEach((_, tile) => (this.solid[tile] = !reached.has(tile)));
  }

  /** Homes for `count` enemies among `tiles`, spread out, and listed from the entrance onward. */
  spreadHomes(entrance: number, tiles: readonly number[], count: number): number[] {
    const steps = stepsFrom(this, entrance);
    const stepsTo = (tile: number) => steps.get(tile) ?? -1;
    const candidates = this.random.shuffle(tiles.filter((tile) => stepsTo(tile) >= NEAREST_ENEMY_STEPS));

    const homes: number[] = [];
    const room = (tile: number) =>
      Math.min(...homes.map((home) => distance(centerOf(this, home), centerOf(this, tile))));
    while (homes.length < count) {
      const roomy =
        homes.length === 0 ? lowest(candidates, stepsTo) : candidates.find((t) => room(t) >= ENEMY_SPACING);
      const home = roomy ?? lowest(candidates, (tile) => -room(tile));
      if (home === undefined) throw new Error('The map has no room for its enemies.');
      homes.push(home);
    }
    return homes.sort((a, b) => stepsTo(a) - stepsTo(b));
  }

  finish(places: Omit<TileMap, keyof MapSketch>): TileMap {
    const { width, height, ground, solid, props } = this;
    return { width, height, ground, solid, props, ...places };
  }

  private addProp(sprite: string, flat: boolean, plot: Plot, jitter: number): void {
    const { x, y } = this.footOf(plot);
    const { random } = this;
    this.props.push({ sprite, flat, x: x + random.int(-jitter, jitter), y: y + random.int(-jitter, jitter) });
  }
}
