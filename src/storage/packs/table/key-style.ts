// How a whole table means its keys. One row can settle another, and what is left open is asked.
import type { KeyStyle } from '../reading';
import type { Hints } from './hints';
import type { Key } from './key';

/** The styles that remain possible for each kind of key. */
export type Styles = Record<Key['kind'], KeyStyle[]>;

const points = ({ columns }: Key) => Boolean(columns['from-1'] ?? columns['from-0']);

/** Whether the key's column holds a further choice. It does where keys look like answers but are not among them. */
function isExtra(keys: Key[], { named, keyIsFirst }: Hints): 'yes' | 'maybe' | 'no' {
  if (keys.length === 0 || Object.values(named).some((style) => style !== 'text')) return 'no';
  const against = keys.filter(({ columns, alike }) => columns.text ?? !alike).length;
  const strays = keys.filter((key) => key.alike && !key.columns.text && !points(key)).length;
  const areMany = strays >= keys.length / 3;
  if (keyIsFirst && against === 0) return areMany ? 'yes' : 'maybe';
  return areMany && strays > Math.max(1, against) ? 'maybe' : 'no';
}

/** A style is ruled out when it fails far more rows than the best one. So a single slip decides little. */
const FAR_MORE = 3;

function stylesOf(kind: 'number' | 'letter', all: Key[], hints: Hints): KeyStyle[] {
  const keys = all.filter((key) => key.kind === kind && (key.columns.text ?? points(key)));
  const named = hints.named[kind];
  const hasZero = keys.some(({ columns }) => columns['from-0']?.includes(0));
  const fromZero = kind === 'number' && (hasZero || hints.mayCountFromZero || named === 'from-0');
  const possible = (['from-1', 'from-0', 'text'] as const).filter((style) => style !== 'from-0' || fromZero);

  const failed = (style: keyof Key['columns']) => keys.filter(({ columns }) => !columns[style]).length;
  // Keys in words speak for text, but cannot outweigh a key that is surely a position.
  const inWords = Number(all.some((key) => key.kind === 'word' && key.columns.text));
  const failures = possible.map((style) => failed(style) + (style === 'text' || named ? 0 : inWords));
  const left: KeyStyle[] = possible.filter(
    (_, at) => Number(failures[at]) <= FAR_MORE * Math.min(...failures),
  );
  if (!named) return left;
  return left.includes(named) ? [named] : [named, ...left];
}

const only = (style: KeyStyle): Styles => ({ number: [style], letter: [style], word: [style] });

/** `chosen` is the teacher's decision. */
export function settleStyles(keys: Key[], hints: Hints, chosen?: KeyStyle): Styles {
  const extra = isExtra(keys, hints);
  if (chosen ? chosen === 'extra' : extra === 'yes') return only('extra');
  const letter = stylesOf('letter', keys, hints);
  if (chosen) {
    // A decision about numbers leaves alone the letters that are already settled.
    const keepsLetters = letter.length === 1 && keys.some(({ kind }) => kind === 'number');
    return { ...only(chosen), ...(keepsLetters && { letter }) };
  }
  const more: KeyStyle[] = extra === 'maybe' ? ['extra'] : [];
  return {
    number: [...stylesOf('number', keys, hints), ...more],
    letter: [...letter, ...more],
    word: ['text', ...more],
  };
}

/**
 * Numbers count from 1 where a sheet gives no sign of anything else. But unless a title says so, or some key would
 * name no answer from 0, only the teacher knows. Null where there is no such doubt.
 */
export function alsoFromZero(styles: Styles, keys: Key[], { named }: Hints): Styles | null {
  const { number } = styles;
  if (named.number || !number.includes('from-1') || number.includes('from-0')) return null;
  const rulesItOut = ({ kind, columns }: Key) => kind === 'number' && columns['from-1'] && !columns['from-0'];
  return keys.some(rulesItOut) ? null : { ...styles, number: [...number, 'from-0'] };
}
