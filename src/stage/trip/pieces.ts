import { shown } from '../../app/language/words';
import { reducedMotion } from '../../app/players/preferences';
import type { Piece } from '../../rules/trip/errand';
import { centerOf, TILE, type Grid, type Point } from '../../rules/walking/tile-map';
import { FOOT } from '../art';
import { paintLettering } from '../lettering';
import type { Image } from '../phaser';
import { imageOf } from '../pictures';
import type { StageScene } from '../stage-scene';
import { SVG_TO_UNITS } from '../walking/scale';
import { hop } from '../walking/walkers';

const FOOTING = 7;
const POP_MS = 220;
const OVER_THE_WORLD = 1e4;
const MOTIONS = { bob: [900, 1.5], hop: [380, 4] } as const;

interface Shown {
  piece: Piece;
  from: Point;
  to: Point;
  /** When it set off or appeared, and how long it glides. */
  since: number;
  ms: number;
  born: number;
  goesAt?: number;
  image?: Image;
  label?: Image;
}

/** Whatever stands or lies on a trip's map and can change. Only what is in view exists as images. */
export class PieceLayer {
  private readonly shown = new Map<string, Shown>();
  private time = -Infinity;

  constructor(
    private readonly scene: StageScene,
    private readonly map: Grid,
    private readonly zoom: number,
  ) {}

  /** Pieces that have moved glide for `ms`, and those that are gone leave then. */
  set(pieces: readonly Piece[], ms: number): void {
    const { time } = this;
    const keys = new Set(pieces.map(({ key }) => key));
    for (const [key, one] of this.shown)
      one.goesAt = keys.has(key) ? undefined : (one.goesAt ?? time + ms * 0.7);
    for (const piece of pieces) {
      const [{ x, y }, [right, down] = [0, 0]] = [centerOf(this.map, piece.at), piece.shift];
      const to = { x: x + right * TILE, y: y + down * TILE };
      const old = this.shown.get(piece.key);
      const moved = old && (old.to.x !== to.x || old.to.y !== to.y);
      if (old) Object.assign(old, { piece }, moved && { from: this.placeOf(old), to, since: time, ms });
      else this.shown.set(piece.key, { piece, from: to, to, since: time, ms, born: time });
    }
  }

  draw(time: number): void {
    this.time = time;
    const { scrollX, width } = this.scene.cameras.main;
    for (const [key, one] of this.shown) {
      const at = this.placeOf(one);
      const gone = time >= (one.goesAt ?? Infinity);
      if (gone) this.shown.delete(key);
      if (!gone && Math.abs(at.x * this.zoom - scrollX - width / 2) < width / 2 + 2 * TILE * this.zoom)
        this.place(one, at);
      else {
        one.image?.destroy();
        one.label?.destroy();
        one.image = one.label = undefined;
      }
    }
  }

  private placeOf({ from, to, since, ms }: Shown): Point {
    const share = this.time - since < ms ? (this.time - since) / ms : 1;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }

  private wearing(image: Image | undefined, texture: string): Image {
    if (image && image.texture.key !== texture) image.setTexture(texture);
    return image ?? this.scene.add.image(0, 0, texture);
  }

  private place(one: Shown, { x, y }: Point): void {
    const { zoom, time, scene } = this;
    const { sprite, size = 1, flat, floor, motion, mirrored = false, label } = one.piece;
    const { height } = imageOf(sprite);
    const still = reducedMotion.peek();
    const lift =
      motion && !still ? hop(time + one.to.x * 7, ...(MOTIONS[motion] as readonly [number, number])) : 0;
    const foot = flat ? y : y + FOOTING;
    const depth = flat ? 0 : floor ? foot - TILE : foot - 0.5;

    const image = (one.image = this.wearing(one.image, scene.art.sprite(sprite, SVG_TO_UNITS * zoom * size)));
    image.setOrigin(0.5, flat ? 0.5 : 1 - FOOT / height).setPosition(x * zoom, (foot - lift) * zoom);
    image.setScale(still ? 1 : Math.min(1, 0.4 + (time - one.born) / POP_MS)).flipX = mirrored;
    if (image.depth !== depth) image.depth = depth;

    const words = label && shown(label);
    if (!words) return void (one.label = one.label?.destroy() ?? undefined);
    one.label = this.wearing(
      one.label,
      scene.art.texture(`label ${words}`, () => paintLettering(words, Math.round(14 * zoom), '#fff')),
    );
    const top = Math.min(1.4 * TILE, (height - FOOT) * SVG_TO_UNITS * size);
    one.label.setPosition(x * zoom, (flat ? y : foot - top - 3) * zoom);
    const over = flat ? 1 : OVER_THE_WORLD;
    if (one.label.depth !== over) one.label.depth = over;
  }
}
