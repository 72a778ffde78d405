// CSV that Excel opens as it was written. Text that Excel would act on gets an apostrophe in front.

const MONTH = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*/gi;

/** A formula, or digits that would come back as a date, a time or another number. */
function excelWouldChange(cell: string): boolean {
  const text = cell.replace(/^'+/, '');
  if (/^[\t\r]|^\s*[=+\-@＝＋－＠]/.test(text)) return true;
  if (/^(?:0|[1-9]\d{0,10})$/.test(text) || !/\d/.test(text)) return false;
  return /^[\d\s/.,:()et-]*(?:[ap]m?)?$/i.test(text.replace(/\d(?=[a-z]{3})/gi, '$& ').replace(MONTH, ''));
}

function guard(text: string): string {
  // Where Excel splits at semicolons, a cell can also start after one, or after a line break.
  const inside = text.replace(/([;\n])('*[=+\-@])/g, "$1'$2");
  return excelWouldChange(inside) ? `'${inside}` : inside;
}

/** Takes off the apostrophes that `toCsv` puts in, and no others. */
export function unguard(cell: string): string {
  const inside = cell.startsWith("'") && excelWouldChange(cell) ? cell.slice(1) : cell;
  return inside.replace(/([;\n])'('*[=+\-@])/g, '$1$2');
}

function write(cell: string | number): string {
  if (typeof cell === 'number') return String(cell);
  const text = guard(cell);
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Pass amounts as numbers, so that they can be summed. The byte-order mark tells Excel that this is UTF-8. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(write).join(',')}\r\n`).join('')}`;
}
