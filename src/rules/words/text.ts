// Whatever a question says, as plain data. Its words are chosen when it is shown, and its math is structure.

/** A place for a value, or forms to pick from by that value's number or gender. */
export type Place =
  | readonly [name: string]
  | readonly [name: string, by: 'plural' | 'select', forms: Record<string, Wording>];

/** A sentence in one language, as the build compiles it. */
export type Wording = string | readonly (string | Place)[];

/**
 * What `msg` makes: a sentence and what fills it. It carries its own English, so that one which was stored still reads
 * after the game has reworded it.
 */
export interface Message {
  /** Only where the English is not enough to go by, since one for every message adds 55 kB. Read it with `keyOf`. */
  key?: string;
  message: Wording;
  values?: Record<string, Part>;
  /** Its wording has no places, and the math in it is found as in a teacher's text. */
  verbatim?: boolean;
}

export type Operator = '+' | '−' | '×' | '÷' | ':' | 'R' | 'of';
export type Relation = '=' | '≈' | '<' | '>' | '≤' | '≥' | '≠';
/** `negative` and `positive` belong to what follows them. `?` is the unknown. */
export type Sign =
  | Operator
  | Relation
  | Fence
  | 'negative'
  | 'positive'
  | '$'
  | '¢'
  | '%'
  | '°'
  | ','
  | '…'
  | '?';
/** `bar` is an absolute value's, and `pair` a point's parenthesis. */
type Fence = '(' | ')' | '[' | ']' | '{' | '}' | `${'open' | 'close'} ${'bar' | 'pair'}`;

/** Digits as they are written, such as `1,200` or `0.50`. */
export type Numeral = `${number}${string}`;

export interface Fraction {
  wholes?: Numeral;
  top: Numeral | '?';
  bottom: Numeral | '?';
}

export interface Exponent {
  exponent: number;
}

/** A variable, a point's name or π. After a number or another letter it is a factor. */
export interface Letter {
  letter: string;
}

/** `3:05`. */
export interface Time {
  hour: number;
  minute: number;
}

export type Term = Numeral | Sign | Fraction | Exponent | Letter | Time;

/** A number that is written out in words. */
export interface NumberName {
  named: Numeral;
}

/** A number, an expression or an equation. A message in it names an amount, as in `3 tens + 4 ones`. */
export interface Formula {
  math: (Term | Message | NumberName)[];
}

/** `Ana, Ben, and Cy`. */
export interface Series<Item> {
  items: readonly Item[];
  joinedBy: 'and' | 'or';
}

/** What the game itself says. A list is sentences that follow each other. */
export type Phrase = Message | Formula | Series<Phrase> | readonly Phrase[];

/** A string is verbatim: a teacher or a child typed it, or it was stored as plain text. */
export type Text = Message | Formula | Series<Text> | string | readonly Text[];

/** What can fill a place in a message or a formula. A `Value` is one, by its `text`. */
export type Part = Text | number | { readonly text: string };

export const isList = (part: unknown): part is readonly Text[] => Array.isArray(part);
export const isMessage = (part: unknown): part is Message =>
  typeof part === 'object' && 'message' in Object(part);
export const isFormula = (part: unknown): part is Formula =>
  typeof part === 'object' && 'math' in Object(part);
export const isSeries = (part: unknown): part is Series<Text> =>
  typeof part === 'object' && 'joinedBy' in Object(part);
export const isNumeral = (term: unknown): term is Numeral => typeof term === 'string' && /^\d/.test(term);
export const isLetter = (term: unknown): term is Letter =>
  typeof term === 'object' && 'letter' in Object(term);
export const isTime = (term: unknown): term is Time => typeof term === 'object' && 'hour' in Object(term);

/** Whether two terms in a row are multiplied with no sign between them, as in `3x` and `2(x + 1)`. */
export function isImpliedProduct(before: unknown, term: unknown): boolean {
  const isFraction = typeof before === 'object' && 'top' in Object(before);
  const endsFactor = isNumeral(before) || isFraction || isLetter(before) || before === ')' || before === '?';
  return endsFactor && (isLetter(term) || term === '(');
}
export const isNumberName = (term: unknown): term is NumberName =>
  typeof term === 'object' && 'named' in Object(term);
