import { loadSheet, pictureOf, sheetOf, type Picture } from '../platform/sprites';
import { flatPainter, isFlat } from '../platform/flat-svg';

/** A sprite that is ready to draw. Its size is its SVG's. */
export interface Drawable {
  width: number;
  height: number;
  draw(context: CanvasRenderingContext2D, x: number, y: number, width: number, height: number): void;
}

const drawables = new Map<string, Drawable & { picture: Picture }>();

async function painterOf(picture: Picture): Promise<Drawable['draw']> {
  if (isFlat(picture.svg)) {
    // Most of a region's sprites start out of sight, so each is read when it is first drawn.
    let paint: Drawable['draw'] | undefined;
    return (...where) => (paint ??= flatPainter(picture.svg))(...where);
  }
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: picture.url }));
  return (context, ...box) => context.drawImage(image, ...box);
}

async function decode(key: string): Promise<void> {
  const picture = pictureOf(key);
  if (!picture) throw new Error(`There is no picture called "${key}".`);
  drawables.set(key, {
    picture,
    width: picture.width,
    height: picture.height,
    draw: await painterOf(picture),
  });
}

/** Makes sprites ready to draw, and lets go of those from any other sheet. */
export async function decodeSprites(keys: readonly string[]): Promise<void> {
  const sheets = new Set(keys.map(sheetOf));
  await Promise.all([...sheets].map(loadSheet));
  for (const key of drawables.keys()) if (!sheets.has(sheetOf(key))) drawables.delete(key);
  await Promise.all(
    [...new Set(keys)]
      .filter((key) => !drawables.has(key) || drawables.get(key)?.picture !== pictureOf(key))
      .map(decode),
  );
}

export function imageOf(key: string): Drawable {
  const drawable = drawables.get(key);
  if (!drawable) throw new Error(`The picture "${key}" is not loaded.`);
  return drawable;
}
