// Says math in Spanish words. A number agrees with the noun that follows it.
import { capitalize } from '../format';
import { opensListedPair, type Piece } from '../language';
import {
  isImpliedProduct,
  isLetter,
  isNumeral,
  isTime,
  type Fraction,
  type Sign,
  type Term,
  type Time,
} from '../text';
import { nounOf } from './nouns';
import { fractionInWords, moneyInWords, numeralInWords, wholeInWords } from './numbers';

/** Stands for the unknown until the sentence around it is known. */
const GAP = '□';

const SIGNS: Record<Sign, string> = {
  '+': 'más',
  '−': 'menos',
  '×': 'por',
  '÷': 'entre',
  ':': 'a',
  R: 'con residuo',
  of: 'de',
  '=': 'es igual a',
  '≈': 'es aproximadamente',
  '<': 'es menor que',
  '>': 'es mayor que',
  '≤': 'es menor o igual que',
  '≥': 'es mayor o igual que',
  '≠': 'no es igual a',
  negative: 'menos ',
  positive: 'más ',
  '(': 'abre paréntesis ',
  ')': ' cierra paréntesis',
  '[': 'abre corchete ',
  ']': ' cierra corchete',
  '{': 'abre llave ',
  '}': ' cierra llave',
  'open bar': 'el valor absoluto de ',
  'close bar': '',
  'open pair': '',
  'close pair': '',
  '…': ' y así sigue',
  '¢': ' centavos',
  '°': ' grados',
  $: '',
  '%': ' por ciento',
  ',': ',',
  '?': GAP,
};

const POWERS: Record<number, string> = { 2: 'al cuadrado', 3: 'al cubo' };

/** A voice would read these as words, or not at all. */
const LETTERS: Record<string, string> = { x: 'equis', y: 'ye', π: 'pi' };

const toNumber = (numeral: string) => Number(numeral.replaceAll(',', ''));
const termOf = (piece?: Piece) => (typeof piece === 'object' && 'term' in piece ? piece.term : undefined);
const isAmount = (term?: Term) => isNumeral(term) || (typeof term === 'object' && 'top' in term);
const nounAtStart = (words: string) => nounOf(/^ (\p{L}+)/u.exec(words)?.[1] ?? '');

function sayFraction({ wholes, top, bottom }: Fraction): string {
  const part = (numeral: string) => (numeral === '?' ? GAP : numeralInWords(numeral));
  const said =
    top === '?' || bottom === '?'
      ? `${part(top)} sobre ${part(bottom)}`
      : fractionInWords(toNumber(top), toNumber(bottom));
  if (!wholes) return said;
  return `${numeralInWords(wholes, 'masculine')} ${wholes === '1' ? 'entero' : 'enteros'} y ${said}`;
}

/** A measure's noun moves: `2 1/2 tazas` is "dos tazas y media". Gives the words, and what is left of `after`. */
function sayMeasure({ wholes, top, bottom }: Fraction, after: string): [string, string] | undefined {
  const [taken = '', word = '', power = ''] =
    /^ (?:de )?(\p{L}+)( (?:cuadrad|cúbic)[ao]s?)?/u.exec(after) ?? [];
  const noun = nounOf(word);
  if (!noun || (taken.startsWith(' de ') && (wholes || word !== noun.singular))) return;
  const half = top === '1' && bottom === '2' && (noun.gender === 'feminine' ? 'media' : 'medio');
  const part = half || sayFraction({ top, bottom });
  const one = noun.singular + power.replace(/s$/, '');
  const said = wholes
    ? `${numeralInWords(wholes, noun.gender)} ${wholes === '1' ? one : word + power} y ${part}`
    : `${part}${half ? '' : ' de'} ${one}`;
  return [said, after.slice(taken.length)];
}

const sayTime = ({ hour, minute }: Time) =>
  `${numeralInWords(`${hour}`, 'feminine')} ${minute === 0 ? 'en punto' : `y ${numeralInWords(`${minute}`)}`}`;

function sayTerm(term: Term, at: number, pieces: readonly Piece[], after: string): string {
  const near = (offset: number) => termOf(pieces[at + offset]);
  if (isLetter(term)) return ` ${LETTERS[term.letter] ?? term.letter.toUpperCase()}`;
  if (isTime(term)) return sayTime(term);
  if (opensListedPair(pieces, at)) return 'el par ';
  if ((term === '¢' || term === '°') && near(-1) === '1') return SIGNS[term].slice(0, -1);
  if (term === '(' && isImpliedProduct(near(-1), term)) return ` ${SIGNS['×']} ${SIGNS[term]}`;
  if (typeof term === 'object' && 'exponent' in term)
    return ` ${POWERS[term.exponent] ?? `elevado a ${wholeInWords(term.exponent)}`}`;
  if (typeof term === 'object') return sayFraction(term);
  if (isNumeral(term)) {
    if (near(-1) === '$')
      return moneyInWords(Math.trunc(toNumber(term)), Math.round(toNumber(term) * 100) % 100);
    if (near(1) === '¢' || near(1) === '°') return numeralInWords(term, 'masculine');
    const piece = pieces[at];
    // A count of unspoken things is "veintiuna" for apples, but stays "veintiuno" for buttons.
    const implied = typeof piece === 'object' && 'counts' in piece && piece.counts === 'feminine';
    return numeralInWords(term, nounAtStart(after)?.gender ?? (implied ? 'feminine' : undefined));
  }
  // Equal ratios are "dos es a tres como cuatro es a seis". Spaces are pieces too, so signs are 4 apart.
  const inProportion = (sign: number) =>
    near(sign - 4) === ':' && near(sign) === '=' && near(sign + 4) === ':';
  if (term === '=' && inProportion(0)) return 'como';
  if (term === ':' && (inProportion(4) || inProportion(-4))) return 'es a';
  // Parentheses that only wrap a negative number are not read out.
  const wraps = (opening: number) =>
    !isImpliedProduct(near(opening - 1), '(') &&
    near(opening + 1) === 'negative' &&
    near(opening + 3) === ')';
  if ((term === '(' && wraps(0)) || (term === ')' && near(-3) === '(' && wraps(-3))) return '';
  return near(-1) === '$' && term === '?' ? `${GAP} dólares` : SIGNS[term];
}

/** A message may have a number among its words, as in "Cambia 1 decena". */
function sayWords(words: string): string {
  return words.replace(/\d+(?:,\d{3})*(?:\.\d+)?/g, (numeral, at: number) =>
    numeralInWords(numeral, nounAtStart(words.slice(at + numeral.length))?.gender),
  );
}

function asQuestion(said: string): string {
  const asked = said
    .replace(/^(.+) es menor que □ es menor que (.+)$/, '¿Qué número es mayor que $1 y menor que $2?')
    .replace(/(^|[.!?] )((?:(?! es igual a )[^□?.!])+) es igual a □$/, '$1¿Cuánto es $2?')
    .replace(/□ por ciento/g, 'qué porcentaje')
    .replace(/□(?= (\p{L}+))/gu, (gap, word: string) => {
      const gender = nounOf(word)?.gender;
      return gender ? (gender === 'feminine' ? 'cuántas' : 'cuántos') : gap;
    })
    // "Seis por qué número" would be heard as "why".
    .replace(/\bpor □/g, 'por cuánto')
    .replaceAll(GAP, 'qué número');
  return /[.!?]$/.test(asked) ? asked : asked.replace(/(^|[.!?:] )([^.!?:]+)$/, '$1¿$2?');
}

/** A number's noun may come from another place of its message. */
function withWordsJoined(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (typeof piece === 'string' && typeof last === 'string') joined[joined.length - 1] = last + piece;
    else joined.push(piece);
  }
  return joined;
}

export function speak(given: readonly Piece[]): string {
  const pieces = withWordsJoined(given);
  const parts: string[] = [];
  const isFollowed = (at: number) => isLetter(termOf(pieces[at + 1])) || termOf(pieces[at + 1]) === '°';
  for (const [at, piece] of pieces.entries()) {
    if (typeof piece === 'string') parts.push(sayWords(piece));
    else if ('verbatim' in piece) parts.push(piece.verbatim);
    else {
      const { term, typed } = piece;
      const next = pieces[at + 1] ?? '';
      const after = typeof next === 'string' ? next : 'verbatim' in next ? next.verbatim : '';
      const measure = typeof term === 'object' && 'top' in term && sayMeasure(term, after);
      if (measure) pieces[at + 1] = typeof next === 'string' ? measure[1] : { verbatim: measure[1] };
      let said = measure ? measure[0] : sayTerm(term, at, pieces, after);
      // "Tres negativo" keeps a sign apart from a subtraction. Before a noun it is "menos tres grados".
      if (termOf(pieces[at - 1]) === 'negative' && isAmount(term) && !nounAtStart(after) && !isFollowed(at)) {
        parts.pop();
        said += ' negativo';
      }
      // A teacher may leave out the spaces, as in 9-4.
      parts.push(typed && !isNumeral(term) ? ` ${said} ` : said);
    }
  }
  const words = parts
    .join('')
    .replace(/ +/g, ' ')
    .replace(/ (a|de) el par /g, ' $1l par ')
    .replace(/ (?=[.,!?:;)]( |$))/g, '')
    .trim();
  const said = words.includes(GAP) ? asQuestion(words) : words;
  return /[.!?]$/.test(said)
    ? said.replace(
        /(^|[.!?] )([¿¡]?)(\p{Ll})/gu,
        (_, end: string, opening: string, letter: string) => end + opening + capitalize(letter),
      )
    : said;
}
