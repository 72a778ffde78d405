import { shown } from '../../app/language/words';
import { reducedMotion } from '../../app/players/preferences';
import type { Piece } from '../../rules/trip/errand';
import { centerOf, distance, lowest, TILE, type Grid, type Point } from '../../rules/walking/tile-map';
import { FOOT } from '../art';
import type { Image } from '../phaser';
import { imageOf } from '../pictures';
import type { StageScene } from '../stage-scene';
import { SVG_TO_UNITS } from '../walking/scale';
import { hop } from '../walking/walkers';
import { paintLabel } from './labels';

const FOOTING = 7;
const POP_MS = 220;
const OVER_THE_WORLD = 1e4;
const MOTIONS = { bob: { ms: 900, height: 1.5 }, hop: { ms: 380, height: 4 } };
const [PAPER, SUN] = ['#fffaf0', '#ffd54a'];
/** In map units. These letters are 18 px on an upright phone. */
const [LETTERS, HIGHEST_LABEL] = [16.5, 1.3 * TILE];

const isTall = ({ sprite, size = 1 }: Piece) => imageOf(sprite).height * size > 80;

interface Place extends Point {
  raised: number;
}

interface Shown {
  piece: Piece;
  from: Place;
  to: Place;
  /** When it set off or appeared, and how long it glides. */
  since: number;
  ms: number;
  born: number;
  /** When its label last changed. */
  lettered?: number;
  /** Of two pieces that lie flat or float, the later is on top. */
  order: number;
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
    for (const [order, piece] of pieces.entries()) {
      const [{ x, y }, [right, down] = [0, 0]] = [centerOf(this.map, piece.at), piece.shift];
      const to = { x: x + right * TILE, y: y + down * TILE, raised: (piece.lift ?? 0) * TILE };
      const old = this.shown.get(piece.key);
      const moved = old && (old.to.x !== to.x || old.to.y !== to.y || old.to.raised !== to.raised);
      if (old)
        Object.assign(old, { piece, order }, moved && { from: this.placeOf(old), to, since: time, ms });
      else this.shown.set(piece.key, { piece, order, from: to, to, since: time, ms, born: time });
    }
  }

  draw(time: number): void {
    this.time = time;
    const { scrollX, width } = this.scene.cameras.main;
    for (const [key, one] of this.shown) {
      const at = this.placeOf(one);
      const gone = time >= (one.goesAt ?? Infinity);
      if (gone) this.shown.delete(key);
      const reach = Math.max(2 * TILE, (imageOf(one.piece.sprite).width * SVG_TO_UNITS) / 2);
      if (!gone && Math.abs(at.x * this.zoom - scrollX - width / 2) < width / 2 + reach * this.zoom)
        this.place(one, at);
      else {
        one.image?.destroy();
        one.label?.destroy();
        one.image = one.label = undefined;
      }
    }
  }

  /** The tile of the nearest `target` or tall piece that shows at this point of the canvas's world. */
  tileUnder(point: Point): number | undefined {
    const covers = (image: Image | undefined) => image?.getBounds().contains(point.x, point.y);
    const hit = [...this.shown.values()].filter(({ piece, image, label }) =>
      piece.target
        ? covers(image) || covers(label)
        : !piece.flat && !piece.over && isTall(piece) && covers(image) && this.isOver(piece, point),
    );
    return lowest(hit, ({ to }) =>
      distance(to, { x: point.x / this.zoom, y: point.y / this.zoom + TILE / 2 }),
    )?.piece.at;
  }

  /** Within its own tile's column, and no higher than the middle of the tile above. */
  private isOver({ at }: Piece, { x, y }: Point): boolean {
    const middle = centerOf(this.map, at);
    return Math.abs(x / this.zoom - middle.x) < TILE / 2 && middle.y - y / this.zoom < TILE * 1.05;
  }

  private placeOf({ from, to, since, ms }: Shown): Place {
    const share = this.time - since < ms ? (this.time - since) / ms : 1;
    const mix = (axis: keyof Place) => from[axis] + (to[axis] - from[axis]) * share;
    return { x: mix('x'), y: mix('y'), raised: mix('raised') };
  }

  private wearing(image: Image | undefined, texture: string): Image {
    if (image && image.texture.key !== texture) image.setTexture(texture);
    return image ?? this.scene.add.image(0, 0, texture);
  }

  private place(one: Shown, { x, y, raised }: Place): void {
    const { zoom, time, scene } = this;
    const {
      sprite,
      size = 1,
      stretch = 1,
      flat,
      floor,
      over,
      motion,
      mirrored = false,
      label,
      labelAt,
      lit,
    } = one.piece;
    const { height } = imageOf(sprite);
    const still = reducedMotion.peek();
    const beat = time + one.to.x * 7;
    const lift =
      motion && motion !== 'wiggle' && !still ? hop(beat, MOTIONS[motion].ms, MOTIONS[motion].height) : 0;
    const foot = flat ? y : y + FOOTING;
    const order = one.order / 1e3;
    const depth = over ? OVER_THE_WORLD + order : flat ? order : floor ? foot - TILE : foot - 0.5;
    const grown = (since: number) => (still ? 1 : Math.min(1, 0.4 + (time - since) / POP_MS));

    const image = (one.image = this.wearing(one.image, scene.art.sprite(sprite, SVG_TO_UNITS * zoom * size)));
    image.setOrigin(0.5, flat ? 0.5 : 1 - FOOT / height).setPosition(x * zoom, (foot - raised - lift) * zoom);
    image.setScale(grown(one.born) * stretch, grown(one.born)).flipX = mirrored;
    image.rotation = motion === 'wiggle' && !still ? Math.sin(beat / 110) * 0.1 : 0;
    if (image.depth !== depth) image.depth = depth;

    const words = label && shown(label);
    if (!words) return void (one.label = one.label?.destroy() ?? undefined);
    const plate = lit ? SUN : flat ? undefined : PAPER;
    const texture = scene.art.texture(`label ${words} ${plate}`, () =>
      paintLabel(words, LETTERS * zoom, plate),
    );
    if (one.label && one.label.texture.key !== texture) one.lettered = time;
    one.label = this.wearing(one.label, texture).setScale(grown(one.lettered ?? one.born));
    const top = Math.min(HIGHEST_LABEL, (height - FOOT) * SVG_TO_UNITS * size - 3);
    const isOn = flat || labelAt !== undefined;
    const above = raised + (isOn ? (labelAt ?? 0) * TILE : top);
    const [right, down] = one.piece.labelShift ?? [0, 0];
    one.label
      .setOrigin(0.5, isOn ? 0.5 : 1)
      .setPosition((x + right * TILE) * zoom, (foot - above + down * TILE) * zoom);
    const labelDepth = over
      ? OVER_THE_WORLD + 1
      : isOn && !lit
        ? Math.max(1, depth + 0.1)
        : OVER_THE_WORLD - 1;
    if (one.label.depth !== labelDepth) one.label.depth = labelDepth;
  }
}
