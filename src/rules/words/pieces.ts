// Chooses a text's words. Lingui's own `i18n._` gives one string, which would lose the structure of the math.
import { msg } from '@lingui/core/macro';
import { keyOf } from './key';
import { LANGUAGES, type Language, type LanguageId, type Piece } from './language';
import { math, written } from './math';
import {
  isFormula,
  isImpliedProduct,
  isList,
  isNumberName,
  isNumeral,
  isMessage,
  isSeries,
  type Formula,
  type Message,
  type Part,
  type Series,
  type Text,
  type Wording,
} from './text';
import { readVerbatim } from './verbatim';

const TIGHT_BEFORE: readonly unknown[] = [')', ']', '}', 'close bar', 'close pair', '%', '¢', '°', ','];
const TIGHT_AFTER: readonly unknown[] = ['(', '[', '{', 'open bar', 'open pair', '$', 'negative', 'positive'];

/** The one sign that is a word. */
const OF = msg({ message: 'of', context: '25% of 80' });

const plurals: Partial<Record<LanguageId, Intl.PluralRules>> = {};

/** As one line of plain text. */
export function joined(pieces: readonly Piece[]): string {
  return pieces
    .map((piece) =>
      typeof piece === 'string'
        ? piece
        : 'term' in piece
          ? (piece.typed ?? written(piece.term))
          : piece.verbatim,
    )
    .join('');
}

/** The names of the forms that suit some words, best first. They go by its first number, as in `3 berries`. */
function formsByNumber(words: string, { id }: Language): string[] {
  const [first = ''] = /\d[\d,]*(?:[./ ]\d+)*/.exec(words) ?? [];
  const count = Number(first.replaceAll(',', ''));
  return first
    ? [`${count}`, (plurals[id] ??= new Intl.PluralRules(LANGUAGES[id].locale)).select(count)]
    : [];
}

function counting(noun: Part, number: Piece[], language: Language): Piece[] {
  const counts = language.genderOf(joined(piecesOf(noun, language)));
  return number.map((piece) => (typeof piece === 'string' ? piece : { ...piece, counts }));
}

function fill(wording: Wording, values: Message['values'], language: Language, count?: Piece[]): Piece[] {
  if (typeof wording === 'string') return [wording];
  return wording.flatMap((token) => {
    if (typeof token === 'string') return (token === '#' && count) || token;
    const value = values?.[token[0]];
    if (value === undefined) throw new Error(`A message has nothing for {${token[0]}}.`);
    const pieces = piecesOf(value, language);
    if (token.length === 1)
      return typeof value === 'number' && values?.noun ? counting(values.noun, pieces, language) : pieces;
    const [, by, forms] = token;
    const words = joined(pieces);
    const suited = by === 'plural' ? formsByNumber(words, language) : [language.genderOf(words)];
    const form = forms[suited.find((name) => name && name in forms) ?? 'other'];
    return fill(form ?? [], values, language, by === 'plural' ? pieces : count);
  });
}

function spaced({ math: terms }: Formula, language: Language): Piece[] {
  return terms.flatMap((term, index) => {
    const raised = typeof term === 'object' && 'exponent' in term;
    const before = terms[index - 1];
    const goesOn = raised || isImpliedProduct(before, term) || (term === '…' && isNumeral(before));
    const tight = index === 0 || goesOn || TIGHT_BEFORE.includes(term) || TIGHT_AFTER.includes(before);
    const part = term === 'of' ? OF : term;
    const space = tight ? [] : [' '];
    if (isNumberName(part)) return [...space, language.speak([{ term: part.named }])];
    return [...space, ...(isMessage(part) ? piecesOf(part, language) : [{ term: part }])];
  });
}

function inSeries({ items, joinedBy }: Series<Text>, language: Language): Piece[] {
  const each = items.map((item) => piecesOf(item, language));
  const type = joinedBy === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(LANGUAGES[language.id].locale, { type })
    .formatToParts(each.map((pieces) => joined(pieces) || ' '))
    .flatMap((part): Piece[] => (part.type === 'literal' ? [part.value] : (each.shift() ?? [])));
}

export function piecesOf(part: Part, language: Language): Piece[] {
  if (typeof part === 'string') return readVerbatim(part);
  if (isList(part))
    return part.flatMap((each, index) => [...(index > 0 ? [' '] : []), ...piecesOf(each, language)]);
  if (isMessage(part)) {
    const translation = language.id === 'en' ? undefined : language.messages[keyOf(part)];
    const pieces = fill(translation ?? part.message, part.values, language);
    return part.verbatim ? readVerbatim(joined(pieces)) : pieces;
  }
  if (isSeries(part)) return inSeries(part, language);
  return spaced(isFormula(part) ? part : math`${part}`, language);
}
