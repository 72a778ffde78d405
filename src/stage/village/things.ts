import { reducedMotion } from '../../app/players/preferences';
import { footOf } from '../../rules/village/grounds';
import type { Piece, Placed } from '../../rules/village/layout';
import type { Reaction } from '../../rules/village/thing';
import type { Plot } from '../../rules/walking/map-sketch';
import { TILE, type Point } from '../../rules/walking/tile-map';
import { FOOT } from '../art';
import type { Camera, Image } from '../phaser';
import { imageOf } from '../pictures';
import type { StageScene } from '../stage-scene';
import { SVG_TO_UNITS } from '../walking/scale';

const MOVE_MS = 1100;
const SEE_THROUGH = 0.55;
const ON_THE_GROUND = -0.5;

interface Pose {
  lift?: number;
  angle?: number;
  wide?: number;
  tall?: number;
}

const wave = (share: number, halves: number) => Math.sin(Math.PI * halves * share);

/** Each is given how much of the move has passed, from 0 to 1, and is at rest at both ends. */
const MOVES: Record<NonNullable<Reaction['move']>, (share: number) => Pose> = {
  bounce: (share) => ({
    lift: Math.abs(wave(share, 3)) * 12 * (1 - share),
    tall: 1 + 0.08 * wave(share, 6) * (1 - share),
  }),
  spin: (share) => ({ wide: Math.cos(4 * Math.PI * share * (2 - share)) }),
  sway: (share) => ({ angle: 10 * wave(share, 4) * (1 - share) }),
  shake: (share) => ({ angle: 4 * wave(share, 14) * (1 - share) }),
  grow: (share) => ({ wide: 1 + 0.15 * wave(share, 1), tall: 1 + 0.22 * wave(share, 1) }),
  float: (share) => ({ lift: 16 * wave(share, 1), angle: 3 * wave(share, 2) }),
};

/** The middle of the bottom edge of a piece's picture, in map units. */
export function baseOf({ thing }: Piece, box: Plot): Point {
  const { x, y } = footOf(box);
  return { x, y: thing.layer === 'ground' ? (box.row + box.height) * TILE : y + FOOT * SVG_TO_UNITS };
}

/** The things that a child has placed. Only those in view are drawn, and one that hides Mimi turns see-through. */
export class ThingsLayer {
  private shown = new Map<string, { piece: Placed; image?: Image; movedAt: number }>();

  constructor(
    private readonly scene: StageScene,
    private readonly zoom: number,
  ) {}

  set(placed: readonly Placed[]): void {
    for (const { image } of this.shown.values()) image?.destroy();
    this.shown = new Map(placed.map((piece) => [piece.id, { piece, movedAt: -Infinity }]));
  }

  stir({ id }: Piece): void {
    const shown = this.shown.get(id);
    if (shown && !reducedMotion.peek()) shown.movedAt = this.scene.game.loop.time;
  }

  show(
    camera: Camera,
    time: number,
    mimi: Point,
    isPassing: (piece: Placed) => boolean,
    held?: string,
  ): void {
    const { zoom, scene } = this;
    for (const shown of this.shown.values()) {
      const { piece } = shown;
      const { sprite, layer, reaction } = piece.thing;
      const base = baseOf(piece, piece.box);
      const picture = imageOf(sprite);
      const [half, height] = [(picture.width * SVG_TO_UNITS) / 2, picture.height * SVG_TO_UNITS];
      const [x, y] = [base.x * zoom - camera.scrollX, base.y * zoom - camera.scrollY];
      const inView =
        x > -half * zoom && x < camera.width + half * zoom && y > 0 && y < camera.height + height * zoom;
      if (shown.image) shown.image.visible = inView;
      if (!inView) continue;

      const texture = scene.art.sprite((isPassing(piece) && reaction?.sprite) || sprite, SVG_TO_UNITS * zoom);
      const image = (shown.image ??= scene.add
        .image(0, 0, texture)
        .setOrigin(0.5, 1)
        .setDepth(layer === 'ground' ? ON_THE_GROUND : footOf(piece.box).y));
      if (image.texture.key !== texture) image.setTexture(texture);

      const share = (time - shown.movedAt) / MOVE_MS;
      const pose = share < 1 && reaction?.move ? MOVES[reaction.move](Math.max(0, share)) : {};
      const { lift = 0, angle = 0, wide = 1, tall = 1 }: Pose = pose;
      image
        .setPosition(base.x * zoom, (base.y - lift) * zoom)
        .setScale(wide, tall)
        .setAngle(angle);
      const hidesMimi =
        image.depth > mimi.y && mimi.y - TILE > base.y - height && Math.abs(mimi.x - base.x) < half * 0.8;
      image.alpha = piece.id === held ? 0.3 : hidesMimi ? SEE_THROUGH : 1;
    }
  }
}
