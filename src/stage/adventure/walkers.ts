import type Phaser from 'phaser';
import { reducedMotion } from '../../app/preferences';
import type { Direction, Point } from '../../rules/adventure/world/region-map';
import type { StageScene } from '../stage-scene';
import { FEET, SVG_TO_UNITS } from './scale';

/** Characters are a little smaller than their SVGs, beside the scenery. */
const SIZE = 0.9;
/** Feet stand a little below the middle of the square that a character takes up. */
const FOOTING = 7;

/** A character on the map. */
export class Walker {
  private readonly image: Phaser.GameObjects.Image;

  constructor(
    private readonly scene: StageScene,
    private sprite: string,
    private readonly zoom: number,
    private readonly size = 1,
  ) {
    this.image = scene.add.image(0, 0, this.texture()).setOrigin(0.5, FEET);
  }

  /** `bounce` is in map units, and is left out with reduced motion. */
  standAt({ x, y }: Point, bounce = 0): void {
    const lift = reducedMotion.peek() ? 0 : bounce;
    this.image.setPosition(Math.round(x * this.zoom), Math.round((y + FOOTING - lift) * this.zoom));
    if (this.image.depth !== y + FOOTING) this.image.depth = y + FOOTING;
  }

  wear(sprite: string, mirrored = false): void {
    this.image.flipX = mirrored;
    if (sprite === this.sprite) return;
    this.sprite = sprite;
    this.image.setTexture(this.texture());
  }

  private texture(): string {
    return this.scene.art.sprite(this.sprite, SVG_TO_UNITS * SIZE * this.size * this.zoom);
  }
}

const SIDE = ['shared/mimi-side', 'shared/mimi-side-1', 'shared/mimi-side', 'shared/mimi-side-2'];
const WALK_CYCLES: Record<Direction, readonly string[]> = {
  down: ['shared/mimi', 'shared/mimi-down-1', 'shared/mimi', 'shared/mimi-down-2'],
  up: ['shared/mimi-up', 'shared/mimi-up-1', 'shared/mimi-up', 'shared/mimi-up-2'],
  left: SIDE,
  right: SIDE,
};
const FRAME_MS = 115;

export function mimiSprite(facing: Direction, walking: boolean, time: number): string {
  return WALK_CYCLES[facing][walking ? Math.floor(time / FRAME_MS) % 4 : 0] ?? 'shared/mimi';
}

/** The height of a run of hops, each `ms` long. */
export const hop = (time: number, ms: number, height: number) =>
  Math.abs(Math.sin((Math.PI * time) / ms)) * height;
