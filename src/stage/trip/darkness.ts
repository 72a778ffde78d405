import type { Yard } from '../../rules/trip/course';
import { xOf, YARD, yOf } from '../../rules/trip/yard';
import { TILE, type Point } from '../../rules/walking/tile-map';
import { paintCanvas } from '../art';
import type { Image } from '../phaser';
import type { StageScene } from '../stage-scene';

export type Lights = readonly { at: number; radius: number }[];

/** In tiles: how far the dark reaches past a yard, fading as it goes. */
const MARGIN = 2;
const [WIDTH, HEIGHT] = [YARD.width + 2 * MARGIN, YARD.height + 2 * MARGIN];
/** Pixels to a tile. It is all soft edges, so it is painted small and shown large. */
const GRAIN = 8;
const DEPTH = 2e4;
const MIMIS_GLOW = 1.5;
const DAWN_MS = 700;

/** In tiles from the corner of the dark. */
function shine(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  const glow = context.createRadialGradient(x, y, radius * 0.5, x, y, radius * 1.2);
  glow.addColorStop(0, '#000');
  glow.addColorStop(1, '#0000');
  Object.assign(context, { globalCompositeOperation: 'destination-out', fillStyle: glow });
  context.fillRect(x - 2 * radius, y - 2 * radius, 4 * radius, 4 * radius);
}

/** The dark over one yard. Mimi's glow goes with her, and the dark fades once there are no `Lights`. */
export class Darkness {
  private shown: { image: Image; context: CanvasRenderingContext2D | null } | undefined;
  private lights: Lights = [];
  private lifting = true;
  private painted = '';

  constructor(
    private readonly scene: StageScene,
    private readonly yard: Yard,
    private readonly zoom: number,
  ) {}

  set(lights: Lights | undefined): void {
    this.lifting = !lights;
    this.lights = lights ?? this.lights;
    if (!lights || this.shown) return;
    const { scene, yard } = this;
    const tile = TILE * this.zoom;
    const canvas = paintCanvas(WIDTH * GRAIN, HEIGHT * GRAIN, (context) => context.scale(GRAIN, GRAIN));
    const texture = scene.art.texture(`dark ${yard.column}`, () => canvas);
    const image = scene.add
      .image((yard.column - MARGIN) * tile, (yard.row - MARGIN) * tile, texture)
      .setOrigin(0)
      .setScale(tile / GRAIN)
      .setDepth(DEPTH);
    this.shown = { image, context: canvas.getContext('2d') };
  }

  draw(mimi: Point, delta: number): void {
    if (!this.shown?.context) return;
    const { image, context } = this.shown;
    const [x, y] = [mimi.x / TILE - this.yard.column + MARGIN, mimi.y / TILE - this.yard.row + MARGIN - 0.3];
    if (this.lifting) image.alpha -= delta / DAWN_MS;
    const { scrollX, width } = this.scene.cameras.main;
    image.visible = image.alpha > 0 && image.x < scrollX + width && image.x + image.displayWidth > scrollX;
    const look = image.visible ? JSON.stringify([x, y, this.lights]) : this.painted;
    if (look === this.painted) return;
    this.painted = look;

    context.clearRect(0, 0, WIDTH, HEIGHT);
    Object.assign(context, { globalCompositeOperation: 'source-over', fillStyle: '#1d16381c' });
    for (let inset = 0; inset < MARGIN; inset += 1 / GRAIN)
      context.fillRect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset);
    shine(context, x, y, MIMIS_GLOW);
    for (const { at, radius } of this.lights)
      shine(context, xOf(at) + MARGIN + 0.5, yOf(at) + MARGIN + 0.3, radius);
  }
}
