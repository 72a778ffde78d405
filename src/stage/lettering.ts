import { paintCanvas } from './art';

export const INK = '#3b2a45';

/** Outlined words for a floating number or a sign. All that they say is in the page's text as well. */
export function paintLettering(text: string, size: number, color: string): HTMLCanvasElement {
  return paintCanvas(size * (0.66 * text.length + 0.6), size * 1.5, (context) => {
    const { width, height } = context.canvas;
    Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    Object.assign(context, { font: `600 ${size}px Fredoka, sans-serif`, lineWidth: size * 0.22 });
    Object.assign(context, { strokeStyle: INK, fillStyle: color });
    context.strokeText(text, width / 2, height / 2);
    context.fillText(text, width / 2, height / 2);
  });
}
