import type { Pal } from '../../content/friends/pals';
import { stepsBehind } from '../../rules/walking/steps-behind';
import { TILE, type Point } from '../../rules/walking/tile-map';
import { imageOf } from '../pictures';
import type { StageScene } from '../stage-scene';
import { hop, Walker } from '../walking/walkers';

const CHARACTER_BOX = 128;
const LEASH = 1.1 * TILE;

export const palSprites = (...pals: (Pal | undefined)[]) =>
  pals.flatMap((pal) => (pal ? [pal.sprite, pal.trim] : []));

/** A friend on a map, in the trim of its stage. */
export class PalWalker {
  private readonly layers: Walker[];
  private steps: Point[] | undefined;
  private at: Point | undefined;

  constructor(scene: StageScene, pal: Pal, zoom: number) {
    this.layers = palSprites(pal).map(
      (sprite) => new Walker(scene, sprite, zoom, (pal.size * CHARACTER_BOX) / imageOf(sprite).height),
    );
  }

  standAt({ x, y }: Point, bounce: number): void {
    // The trim stands a hair in front.
    this.layers.forEach((walker, layer) => walker.standAt({ x, y: y + layer / 1000 }, bounce));
  }

  /** Walks in the leader's steps, so that it never cuts a corner over water. */
  trail(leader: Point, time: number): void {
    this.steps = stepsBehind(leader, this.steps ?? [{ x: leader.x - LEASH, y: leader.y - 1 }], LEASH);
    const at = this.steps.at(-1) ?? leader;
    const moved = this.at && Math.hypot(at.x - this.at.x, at.y - this.at.y) > 0.01;
    this.standAt((this.at = at), moved ? hop(time, 260, 4) : hop(time, 520, 1));
  }
}
