import { sum } from '../../rules/questions/whole-numbers';
import { paintCanvas } from '../art';
import { INK } from '../lettering';

/** In shares of the letters' size. */
const [LETTER, MARGIN, LINE, STACKED] = [0.58, 0.3, 0.11, 0.85];

/** A space or a point is half as wide as a digit. */
const lettersIn = (line: string) => (line.length + line.replace(/[ .,()]/g, '').length) / 2;

/** A piece's number, with its fractions stacked. It is on a plate of this color, or else white with an outline. */
export function paintLabel(text: string, size: number, plate?: string): HTMLCanvasElement {
  const words = text
    .split(/ ?(\d+\/\d+) ?/)
    .flatMap((word, at) => (word ? [at % 2 ? word.split('/') : [word]] : []));
  const widths = words.map((lines) => Math.max(...lines.map((line) => lettersIn(line))) * LETTER + 0.15);
  const width = sum(widths) + 2 * MARGIN;
  const height = words.some((lines) => lines.length > 1) ? 2.05 : 1.3;

  return paintCanvas(width * size, height * size, (context) => {
    Object.assign(context, {
      textAlign: 'center',
      textBaseline: 'middle',
      lineJoin: 'round',
      strokeStyle: INK,
    });
    if (plate) {
      // A thick line with round joins makes the round corners.
      const inset = size * 0.45;
      const box = [inset, inset, width * size - 2 * inset, height * size - 2 * inset] as const;
      context.lineWidth = 2 * inset;
      context.strokeRect(...box);
      Object.assign(context, { lineWidth: 2 * (inset - LINE * size), strokeStyle: plate, fillStyle: plate });
      context.strokeRect(...box);
      context.fillRect(...box);
    }
    Object.assign(context, { lineWidth: size * 0.22, fillStyle: plate ? INK : '#fff' });
    let right = MARGIN;
    words.forEach((lines, at) => {
      const [room = 0, stacked] = [widths[at], lines.length > 1];
      const [x, y] = [((right += room) - room / 2) * size, (height / 2) * size];
      context.font = `600 ${size * (stacked ? STACKED : 1)}px Fredoka, sans-serif`;
      lines.forEach((line, row) => {
        const where = [line, x, y + (stacked ? row - 0.46 : 0.04) * size, room * size] as const;
        if (!plate) context.strokeText(...where);
        context.fillText(...where);
      });
      if (!stacked) return;
      const bar = [x - room * size * 0.42, y - size * 0.05, room * size * 0.84, size * 0.1] as const;
      if (!plate) context.strokeRect(...bar);
      context.fillRect(...bar);
    });
  });
}
