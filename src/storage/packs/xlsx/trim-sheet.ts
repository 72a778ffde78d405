import { farTooMuch, MOST_CELLS } from '../limits';
import { attribute, showNumber } from './number-formats';

/** Twenty for each of 5,000 questions. */
export const MOST_FILLED_CELLS = 100_000;

/** What a workbook's sheets have used so far. */
export interface Tally {
  filled: number;
  spanned: number;
}

function columnOf(letters: string): number {
  let column = 0;
  for (const letter of letters) column = column * 26 + parseInt(letter, 36) - 9;
  return column;
}

function asShown(cell: string, tag: string, formats: (string | undefined)[]): string {
  const type = attribute(tag, 't') ?? 'n';
  const value = (type === 'n' || type === 'e') && /<v>([^<]+)<\/v>/.exec(cell)?.[1];
  if (!value) return cell;
  const code = formats[Number(attribute(tag, 's'))];
  // The parser would drop an error such as #NAME?, and with it one of the answers.
  const shown = type === 'e' ? value : code ? showNumber(Number(value), code) : null;
  return shown === null ? cell : `<c r="${attribute(tag, 'r')}" t="str"><v>${shown}</v>`;
}

/**
 * A sheet's XML with only its filled cells, and numbers as they are shown. The parser pads every row to the
 * last column, so a sheet that spans too much is refused here first.
 */
export function trimSheet(xml: string, formats: (string | undefined)[], tally: Tally): string {
  const rows = new Map<number, string>();
  let [height, width] = [0, 0];
  for (const piece of xml.split('</c>', MOST_FILLED_CELLS + 2).slice(0, -1)) {
    if (++tally.filled > MOST_FILLED_CELLS) throw farTooMuch();
    const cell = piece.slice(piece.lastIndexOf('<c '));
    const tag = cell.slice(0, cell.indexOf('>'));
    const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(attribute(tag, 'r') ?? '') ?? [];
    if (!letters || /<(?:\w+:)?(?:row|c)\b/.test(cell.slice(1))) throw new Error('A cell is out of place.');
    const row = Number(digits);
    height = Math.max(height, row);
    width = Math.max(width, columnOf(letters));
    rows.set(row, `${rows.get(row) ?? ''}${asShown(cell, tag, formats)}</c>`);
  }
  tally.spanned += height * width;
  if (tally.spanned > MOST_CELLS) throw farTooMuch();
  const body = Array.from(rows, ([row, cells]) => `<row r="${row}">${cells}</row>`).join('');
  return `<worksheet><sheetData>${body}</sheetData></worksheet>`;
}
