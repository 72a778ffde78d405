import type { Yard } from '../../rules/trip/course';
import { xOf, YARD, yOf } from '../../rules/trip/yard';
import { TILE } from '../../rules/walking/tile-map';
import { paintCanvas } from '../art';
import type { Image } from '../phaser';
import type { StageScene } from '../stage-scene';

export type Lights = readonly { at: number; radius: number }[];

/** In tiles: how far the dark reaches past a yard, fading as it goes. */
const MARGIN = 2;
/** Pixels to a tile. It is all soft edges, so it is painted small and shown large. */
const GRAIN = 8;
const DEPTH = 2e4;

function paintDark(lights: Lights): HTMLCanvasElement {
  const [width, height] = [YARD.width + 2 * MARGIN, YARD.height + 2 * MARGIN];
  return paintCanvas(width * GRAIN, height * GRAIN, (context) => {
    context.scale(GRAIN, GRAIN);
    context.fillStyle = '#1d16382a';
    for (let inset = 0; inset < MARGIN; inset += 1 / GRAIN)
      context.fillRect(inset, inset, width - 2 * inset, height - 2 * inset);
    context.globalCompositeOperation = 'destination-out';
    for (const { at, radius } of lights) {
      const [x, y] = [xOf(at) + MARGIN + 0.5, yOf(at) + MARGIN + 0.3];
      const glow = context.createRadialGradient(x, y, radius * 0.7, x, y, radius * 1.2);
      glow.addColorStop(0, '#000');
      glow.addColorStop(1, '#0000');
      context.fillStyle = glow;
      context.fillRect(0, 0, width, height);
    }
  });
}

/** The dark over one yard. */
export class Darkness {
  private image: Image | undefined;
  private painted = '';

  constructor(
    private readonly scene: StageScene,
    private readonly yard: Yard,
    private readonly zoom: number,
  ) {}

  set(lights: Lights | undefined): void {
    const { scene, yard } = this;
    const name = lights ? `dark ${yard.column} ${JSON.stringify(lights)}` : '';
    if (name === this.painted) return;
    this.image?.destroy();
    scene.art.release(this.painted);
    this.painted = name;
    const tile = TILE * this.zoom;
    this.image =
      lights &&
      scene.add
        .image(
          (yard.column - MARGIN) * tile,
          (yard.row - MARGIN) * tile,
          scene.art.texture(name, () => paintDark(lights)),
        )
        .setOrigin(0)
        .setScale(tile / GRAIN)
        .setDepth(DEPTH);
  }
}
