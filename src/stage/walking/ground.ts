import { createRandom } from '../../rules/random';
import { TILE, type Point, type Prop, type Terrain, type Land } from '../../rules/walking/tile-map';
import { paintCanvas, paintSprite } from '../art';
import type { Camera, Image } from '../phaser';
import type { StageScene } from '../stage-scene';
import { Outline } from './outlines';
import { SVG_TO_UNITS } from './scale';

const SHADOW = '#3b2a4530';
const WALL_HEIGHT = 11;
/** Half the width of the largest flat prop, which may reach in from another chunk. */
const DECAL_REACH = 2 * TILE;
const CHUNK_TILES = 5;
const CHUNK = CHUNK_TILES * TILE;

interface Patch extends Point {
  size: number;
}

function lightPatches(map: Land): Patch[] {
  const random = createRandom(map.props.length);
  return Array.from({ length: Math.ceil((map.width * map.height) / 40) }, () => ({
    x: random.int(0, map.width * TILE),
    y: random.int(0, map.height * TILE),
    size: random.int(30, 70),
  }));
}

/** The ground, baked into square chunks as the camera nears them and dropped again behind it. */
export class GroundLayer {
  private readonly chunks = new Map<string, { image: Image; column: number; row: number }>();
  private readonly patches: Patch[];
  private readonly outlines: Record<'path' | 'water' | 'wall', Outline>;
  private readonly decals = new Map<string, HTMLCanvasElement>();
  private readonly flats: Prop[];
  private readonly side: number;

  constructor(
    private readonly scene: StageScene,
    map: Land,
    private readonly look: Terrain,
    /** Canvas pixels to a unit of the map. */
    private readonly zoom: number,
  ) {
    this.side = Math.round(CHUNK * zoom);
    this.flats = map.props.filter(({ flat }) => flat);
    this.patches = lightPatches(map);
    this.outlines = {
      path: new Outline(map, 'path', look),
      water: new Outline(map, 'water', look),
      wall: new Outline(map, 'wall', look),
    };
  }

  cover({ scrollX, scrollY, width, height }: Camera): void {
    const chunkAt = (pixels: number) => Math.floor(pixels / this.side);
    const [left, right] = [chunkAt(scrollX), chunkAt(scrollX + width)];
    const [top, bottom] = [chunkAt(scrollY), chunkAt(scrollY + height)];
    const outside = (column: number, row: number) =>
      Math.max(left - column, column - right, top - row, row - bottom);

    // Chunks just out of sight are baked ahead, one a frame, so that walking never waits for a whole row.
    let spare = this.chunks.size > 0 ? 1 : 0;
    for (let row = Math.max(0, top - 1); row <= bottom + 1; row++) {
      for (let column = Math.max(0, left - 1); column <= right + 1; column++) {
        if (!this.chunks.has(`${column},${row}`) && (outside(column, row) <= 0 || spare-- > 0))
          this.bake(column, row);
      }
    }
    for (const [name, { image, column, row }] of this.chunks) {
      image.visible = outside(column, row) <= 0;
      if (outside(column, row) <= 2) continue;
      image.destroy();
      this.scene.art.release(name);
      this.chunks.delete(name);
    }
  }

  private bake(column: number, row: number): void {
    const { side } = this;
    const name = `${column},${row}`;
    const paint = (context: CanvasRenderingContext2D) => this.paint(context, column * CHUNK, row * CHUNK);
    const texture = this.scene.art.texture(name, () => paintCanvas(side, side, paint, { alpha: false }));
    const image = this.scene.add
      .image(column * side, row * side, texture)
      .setOrigin(0)
      .setDepth(-1);
    this.chunks.set(name, { image, column, row });
  }

  private paint(context: CanvasRenderingContext2D, left: number, top: number): void {
    const { look, outlines } = this;
    const path = outlines.path.within(left, top, CHUNK);
    const water = outlines.water.within(left, top, CHUNK);
    context.fillStyle = look.ground;
    context.fillRect(0, 0, this.side, this.side);
    context.scale(this.zoom, this.zoom);
    context.translate(-left, -top);
    context.fillStyle = look.groundPatch;
    context.beginPath();
    for (const { x, y, size } of this.patches) {
      if (x + size < left || x - size > left + CHUNK || y + size < top || y - size > top + CHUNK) continue;
      context.moveTo(x + size, y);
      context.ellipse(x, y, size, size * 0.55, 0, 0, 2 * Math.PI);
    }
    context.fill();

    const edged = (shape: Path2D | null, fillStyle: string, strokeStyle: string, lineWidth: number) => {
      if (!shape) return;
      Object.assign(context, { fillStyle, strokeStyle, lineWidth, lineJoin: 'round' });
      context.stroke(shape);
      context.fill(shape);
    };
    edged(path, look.path, look.pathEdge, 5);
    edged(water, look.water, look.path, 18);
    edged(water, look.water, look.waterEdge, 8);

    const wall = outlines.wall.within(left, top, CHUNK);
    if (look.wall && wall) {
      // The same shape three times, each a little higher: its shadow, its side and its top.
      context.save();
      context.translate(0, 9);
      context.fillStyle = SHADOW;
      context.fill(wall);
      context.translate(0, -5);
      edged(wall, look.wall.side, look.wall.edge, 2.5);
      context.translate(0, -WALL_HEIGHT);
      edged(wall, look.wall.top, look.wall.edge, 2.5);
      context.restore();
    }

    context.resetTransform();
    const isNear = ({ x, y }: Prop) =>
      y >= top &&
      y <= top + CHUNK + 2 * DECAL_REACH &&
      x >= left - DECAL_REACH &&
      x <= left + CHUNK + DECAL_REACH;
    for (const { sprite, x, y } of this.flats.filter(isNear)) {
      const decal = this.decals.get(sprite) ?? paintSprite(sprite, SVG_TO_UNITS * this.zoom);
      this.decals.set(sprite, decal);
      context.drawImage(
        decal,
        Math.round((x - left) * this.zoom - decal.width / 2),
        Math.round((y - top) * this.zoom - decal.height),
      );
    }
  }
}
