import type { Pal } from '../../content/friends/pals';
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

  /** Moves only when the leader is further off than its leash. */
  trail(leader: Point, time: number): void {
    const from = this.at ?? { x: leader.x - LEASH, y: leader.y - 1 };
    const [across, down] = [from.x - leader.x, from.y - leader.y];
    const share = Math.min(1, LEASH / Math.hypot(across, down));
    this.at = { x: leader.x + across * share, y: leader.y + down * share };
    this.standAt(this.at, share < 0.999 ? hop(time, 260, 4) : hop(time, 520, 1));
  }
}
