import type { Frame } from '../../app/navigation/stage-link';
import type { Backdrop } from '../../rules/regions/region';
import type { Point } from '../../rules/walking/tile-map';
import { paintCanvas } from '../art';
import { imageOf } from '../pictures';
import type { View } from '../viewport';

/** Where the fighters stand in a backdrop, as a share of its height. */
const STANDING_LINE = 740 / 900;
const BOSS_SIZE = 1.7;

/** Positions and sizes in canvas pixels. */
export interface Arena {
  mimi: { feet: Point; size: number };
  enemy: { feet: Point; size: number };
}

export function layOutArena(frame: Frame, { ratio }: View, boss: boolean): Arena {
  const [left, top, width, height] = [
    frame.x * ratio,
    frame.y * ratio,
    frame.width * ratio,
    frame.height * ratio,
  ];
  const size = Math.max(
    1,
    Math.round(Math.min(height * (boss ? 0.6 : 0.8), width * (boss ? 0.32 : 0.38), 340 * ratio)),
  );
  const y = top + height - Math.min(height * 0.12, size * 0.25);
  const apart = Math.min(width * 0.25, size * 1.35);
  return {
    mimi: { feet: { x: left + width / 2 - apart, y }, size },
    enemy: {
      feet: { x: left + width / 2 + apart * (boss ? 0.92 : 1), y },
      size: Math.round(size * (boss ? BOSS_SIZE : 1)),
    },
  };
}

/** The whole canvas: the backdrop scaled to put its ground under the fighters, and a spot for each. */
export function paintArena(
  { mimi, enemy }: Arena,
  { sprite, floor, spot }: Backdrop,
  view: View,
): HTMLCanvasElement {
  const image = imageOf(sprite);
  const middle = (mimi.feet.x + enemy.feet.x) / 2;
  const scale = Math.max(view.width / image.width, mimi.feet.y / (image.height * STANDING_LINE));
  const [width, height] = [image.width * scale, image.height * scale];
  const left = Math.min(0, Math.max(view.width - width, middle - width / 2));

  const paint = (context: CanvasRenderingContext2D) => {
    context.fillStyle = floor;
    context.fillRect(0, 0, view.width, view.height);
    // A pixel over on every side, so that rounding leaves no seam at the canvas's edge.
    image.draw(context, left - 1, mimi.feet.y - height * STANDING_LINE - 1, width + 2, height + 2);
    context.fillStyle = spot;
    for (const { feet, size } of [mimi, enemy]) {
      context.beginPath();
      context.ellipse(feet.x, feet.y, size * 0.52, size * 0.1, 0, 0, 2 * Math.PI);
      context.fill();
    }
  };
  return paintCanvas(view.width, view.height, paint, { alpha: false });
}
