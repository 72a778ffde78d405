import {
  fractionInWords,
  moneyInWords,
  numeralInWords,
  pluralInWords,
  ordinalInWords,
} from './english-numbers';
import { capitalize } from './format';
import { type Language, opensListedPair, type Piece } from './language';
import {
  isImpliedProduct,
  isLetter,
  isNumeral,
  isTime,
  type Fraction,
  type Sign,
  type Term,
  type Time,
} from './text';

/** Stands for the unknown until the sentence around it is known. */
const GAP = '□';

const SIGNS: Record<Sign, string> = {
  '+': 'plus',
  '−': 'minus',
  '×': 'times',
  '÷': 'divided by',
  ':': 'to',
  R: 'remainder',
  of: 'of',
  '=': 'equals',
  '≈': 'is about',
  '<': 'is less than',
  '>': 'is greater than',
  '≤': 'is less than or equal to',
  '≥': 'is greater than or equal to',
  '≠': 'does not equal',
  negative: 'negative ',
  positive: 'plus ',
  '(': 'open parenthesis ',
  ')': ' close parenthesis',
  '[': 'open bracket ',
  ']': ' close bracket',
  '{': 'open brace ',
  '}': ' close brace',
  'open bar': 'the absolute value of ',
  'close bar': '',
  'open pair': '',
  'close pair': '',
  '…': ' and so on',
  '¢': ' cents',
  '°': ' degrees',
  $: '',
  '%': ' percent',
  ',': ',',
  '?': GAP,
};

const toNumber = (numeral: string) => Number(numeral.replaceAll(',', ''));
const termOf = (piece?: Piece) => (typeof piece === 'object' && 'term' in piece ? piece.term : undefined);

const wordsOf = (piece: Piece = '') =>
  typeof piece === 'string' ? piece : 'verbatim' in piece ? piece.verbatim : '';

function sayFraction({ wholes, top, bottom }: Fraction): string {
  const part = (numeral: string) => (numeral === '?' ? GAP : numeralInWords(numeral));
  const said =
    top === '?' || bottom === '?'
      ? `${part(top)} over ${part(bottom)}`
      : fractionInWords(toNumber(top), toNumber(bottom));
  return wholes ? `${numeralInWords(wholes)} and ${said}` : said;
}

function sayTime({ hour, minute }: Time): string {
  const minutes = minute === 0 ? 'o’clock' : `${minute < 10 ? 'oh ' : ''}${numeralInWords(`${minute}`)}`;
  return `${numeralInWords(`${hour}`)} ${minutes}`;
}

function sayTerm(term: Term, at: number, pieces: readonly Piece[]): string {
  const near = (offset: number) => termOf(pieces[at + offset]);
  // A voice reads a small "a" as the word.
  if (isLetter(term)) return term.letter === 'π' ? ' pi' : ` ${term.letter.toUpperCase()}`;
  if (isTime(term)) return sayTime(term);
  if (opensListedPair(pieces, at)) return 'the pair ';
  if ((term === '¢' || term === '°') && near(-1) === '1') return SIGNS[term].slice(0, -1);
  if (term === '(' && isImpliedProduct(near(-1), term)) return ` ${SIGNS['×']} ${SIGNS[term]}`;
  if (typeof term === 'object')
    return 'exponent' in term ? ` to the ${ordinalInWords(term.exponent)} power` : sayFraction(term);
  if (isNumeral(term)) {
    if (near(-1) === '$')
      return moneyInWords(Math.trunc(toNumber(term)), Math.round(toNumber(term) * 100) % 100);
    // "Count by 5s": the s is the next piece's.
    return /^s\b/.test(wordsOf(pieces[at + 1])) ? pluralInWords(term).slice(0, -1) : numeralInWords(term);
  }
  // Parentheses that only wrap a negative number are not read out.
  const wraps = (opening: number) =>
    !isImpliedProduct(near(opening - 1), '(') &&
    near(opening + 1) === 'negative' &&
    near(opening + 3) === ')';
  if ((term === '(' && wraps(0)) || (term === ')' && near(-3) === '(' && wraps(-3))) return '';
  return near(-1) === '$' && term === '?' ? `${GAP} dollars` : SIGNS[term];
}

/** A message may have a number among its words, as in "Make 10 first." */
function sayWords(words: string): string {
  return words.replace(/(\d+(?:,\d{3})*(?:\.\d+)?)(s\b)?/g, (_, numeral: string, many?: string) =>
    many ? pluralInWords(numeral) : numeralInWords(numeral),
  );
}

function asQuestion(said: string): string {
  const asked = said
    .replace(/^(.+) is less than □ is less than (.+)$/, 'What is greater than $1 and less than $2?')
    .replace(/(^|[.!] )((?:(?! equals )[^□?.!])+) equals □$/, '$1What is $2?')
    .replace(/□(?= [a-z]{3,}s\b)(?! (?:equals|plus|minus|times)\b)/g, 'how many')
    .replaceAll(GAP, 'what');
  return /[.!?]$/.test(asked) ? asked : `${asked}?`;
}

function speak(pieces: readonly Piece[]): string {
  const parts = pieces.map((piece, at) => {
    if (typeof piece === 'string') return sayWords(piece);
    if ('verbatim' in piece) return piece.verbatim;
    const said = sayTerm(piece.term, at, pieces);
    // A teacher may leave out the spaces, as in 9-4.
    return piece.typed && !isNumeral(piece.term) ? ` ${said} ` : said;
  });
  const words = parts
    .join('')
    .replace(/ +/g, ' ')
    .replace(/ (?=[.,!?:;)]( |$))/g, '')
    .trim();
  const said = words.includes(GAP) ? asQuestion(words) : words;
  return /[.!?]$/.test(said)
    ? capitalize(said).replace(/[.!?] [a-z]/g, (start) => start.toUpperCase())
    : said;
}

export const ENGLISH: Language = { id: 'en', messages: {}, genderOf: () => undefined, speak };
