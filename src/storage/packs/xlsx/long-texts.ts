// Long texts are nearly all of a large workbook, and packing and parsing them again would take seconds.
import { farTooMuch } from '../limits';
import { MOST_FILLED_CELLS } from './trim-sheet';

const LONG = 100;
/** No XML may hold this character, so no cell of a workbook starts with it. */
const STAND_IN = '\uFFFF';
const ONE_RUN = /^<si><t(?: xml:space="preserve")?>/;
const ENTITIES: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&apos;': "'",
};

/** The text of a shared string, or `null` where it has styles or rarer escapes, which are left to the parser. */
function plainText(item: string): string | null {
  const start = ONE_RUN.exec(item)?.[0].length;
  const end = item.length - '</t>'.length;
  if (!start || !item.endsWith('</t>') || item.indexOf('<', start) !== end) return null;
  const text = item.slice(start, end);
  if (text.includes('&#') || text.includes('_x')) return null;
  return (text.includes('&') ? text.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity) : text).trim();
}

/** `xml` with a short stand-in for each long shared string, which is added to `aside`. */
export function setLongTextsAside(xml: string, aside: string[]): string {
  const items = xml.split('</si>', MOST_FILLED_CELLS + 2);
  if (items.length > MOST_FILLED_CELLS + 1) throw farTooMuch();
  return items
    .map((item) => {
      const text = item.length > LONG ? plainText(item) : null;
      return text === null ? item : `<si><t>${STAND_IN}${aside.push(text) - 1}</t>`;
    })
    .join('</si>');
}

export const putBack = (cell: string, aside: readonly string[]) =>
  cell.startsWith(STAND_IN) ? (aside[Number(cell.slice(1))] ?? cell) : cell;
