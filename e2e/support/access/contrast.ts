import type { Page } from '@playwright/test';

interface Lettering {
  words: string;
  color: number[];
  needs: number;
  boxes: { x: number; y: number; width: number; height: number }[];
}

/** Runs in the page: notes where the elements' words show, then makes all words invisible. */
function liftWords(selectors: string[]): Lettering[] {
  const sheet = new CSSStyleSheet();
  // Screens over the canvas let touches through, which would hide them from `elementFromPoint`.
  sheet.replaceSync(`.screen * { pointer-events: auto !important }`);
  document.adoptedStyleSheets = [sheet];

  const found = selectors.flatMap((selector) => {
    const element = document.querySelector(selector);
    // WCAG asks no contrast of a logo, and the ÷ is drawn by its own background.
    if (!element || element.closest('.logo, .divide')) return [];
    const isOnTop = ({ x, y, width, height }: DOMRect) =>
      [0.1, 0.9].every((part) =>
        element.contains(document.elementFromPoint(x + width * part, y + height * (0.25 + part / 2))),
      );
    const boxes = [...element.childNodes]
      .filter((node) => node instanceof Text && node.data.trim())
      .flatMap((node) => {
        const range = new Range();
        range.selectNode(node);
        return [...range.getClientRects()].filter(isOnTop);
      })
      // A line's box is taller than its letters.
      .map(({ x, y, width, height }) => ({ x, y: y + height / 4, width, height: height / 2 }));
    const { color, fontSize } = getComputedStyle(element);
    return {
      words: element.textContent.slice(0, 30),
      color: color.match(/[\d.]+/g)?.map(Number) ?? [],
      needs: parseFloat(fontSize) >= 24 ? 3 : 4.5,
      boxes,
    };
  });
  sheet.replaceSync(
    `* { -webkit-text-fill-color: transparent !important; text-shadow: none !important } text { opacity: 0 }
    var { -webkit-text-stroke: 0 }`,
  );
  return found;
}

/** Runs in the page: puts the words back, and compares each color with the pixels that were behind it. */
async function compare({ png, letterings }: { png: string; letterings: Lettering[] }): Promise<string[]> {
  document.adoptedStyleSheets = [];
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no canvas to read the screenshot on.');
  context.drawImage(picture, 0, 0);

  const linear = (byte = 0) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const light = (rgb: ArrayLike<number>, at = 0) =>
    0.2126 * linear(rgb[at]) + 0.7152 * linear(rgb[at + 1]) + 0.0722 * linear(rgb[at + 2]) + 0.05;

  return letterings.flatMap(({ words, color, needs, boxes }) => {
    const ink = light(color);
    const ratios = boxes.flatMap(({ x, y, width, height }) => {
      const { data } = context.getImageData(x, y, Math.ceil(width), Math.ceil(height));
      return Array.from({ length: data.length / 4 }, (_, pixel) => {
        const behind = light(data, pixel * 4);
        return Math.max(ink / behind, behind / ink);
      });
    });
    // The worst tenth is left out: a star or an outline behind a letter does not hide it.
    const ratio = ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 10)] ?? Infinity;
    return ratio < needs ? `contrast ${ratio.toFixed(1)} is under ${needs}: "${words}"` : [];
  });
}

/** Measures, on a screenshot, the contrast that axe cannot decide: of words over a picture, a gradient or the canvas. */
export async function contrastFaults(page: Page, selectors: string[]): Promise<string[]> {
  if (selectors.length === 0) return [];
  const letterings = await page.evaluate(liftWords, selectors);
  const png = (await page.screenshot({ scale: 'css', caret: 'initial' })).toString('base64');
  return page.evaluate(compare, { png, letterings });
}
