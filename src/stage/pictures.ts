import { loadSheet, pictureOf, sheetOf, toDataUrl } from '../platform/sprites';

/** A sprite that is ready to draw. Its size is its SVG's. */
export interface Drawable {
  width: number;
  height: number;
  draw(context: CanvasRenderingContext2D, x: number, y: number, width: number, height: number): void;
}

/** Keeps one sprite's edge from bleeding into the next. */
const GAP = 4;
/** Some browsers paint the whole of an SVG to draw a part of it, so a strip stays small. */
const MOST_IN_A_STRIP = 16;
const WIDEST_IN_A_STRIP = 400;

const drawables = new Map<string, Drawable>();

/** A browser spends more on starting an SVG document than on a sprite in it, so several share one. */
async function decodeStrip(keys: readonly string[]): Promise<void> {
  let bottom = 0;
  const places = keys.map((key) => {
    const picture = pictureOf(key);
    if (!picture) throw new Error(`There is no picture called "${key}".`);
    bottom += picture.height + GAP;
    return { ...picture, key, top: bottom - picture.height - GAP };
  });
  const right = Math.max(...places.map(({ width }) => width));
  const sprites = places.map(({ svg, top }) => svg.replace('<svg ', `<svg y="${top}" `));
  const strip = `<svg xmlns="http://www.w3.org/2000/svg" width="${right}" height="${bottom}" viewBox="0 0 ${right} ${bottom}" preserveAspectRatio="none">${sprites.join('')}</svg>`;

  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: toDataUrl(strip) }));

  for (const place of places) {
    const draw: Drawable['draw'] = (context, x, y, width, height) => {
      const [across, down] = [width / place.width, height / place.height];
      // A clip, because browsers disagree on what a source rectangle means for an SVG.
      context.save();
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      context.drawImage(image, x, y - place.top * down, right * across, bottom * down);
      context.restore();
    };
    drawables.set(place.key, { width: place.width, height: place.height, draw });
  }
}

/** Makes sprites ready to draw, and lets go of those from any other sheet. */
export async function decodeSprites(keys: readonly string[]): Promise<void> {
  const sheets = new Set(keys.map(sheetOf));
  await Promise.all([...sheets].map(loadSheet));
  for (const key of drawables.keys()) if (!sheets.has(sheetOf(key))) drawables.delete(key);

  const missing = [...new Set(keys)].filter((key) => !drawables.has(key));
  const isWide = (key: string) => (pictureOf(key)?.width ?? 0) > WIDEST_IN_A_STRIP;
  const small = missing.filter((key) => !isWide(key));
  const strips = missing.filter(isWide).map((key) => [key]);
  while (small.length > 0) strips.push(small.splice(0, MOST_IN_A_STRIP));
  await Promise.all(strips.map(decodeStrip));
}

export function imageOf(key: string): Drawable {
  const drawable = drawables.get(key);
  if (!drawable) throw new Error(`The picture "${key}" is not loaded.`);
  return drawable;
}
