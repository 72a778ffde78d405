import { isLetter, type Term, type Wording } from './text';

/** Each language's name is in that language, and is never translated. `accents` are the voices' tags, best first. */
export const LANGUAGES = {
  en: { name: 'English', locale: 'en-US', accents: [/^en-us/, /^en-ca/] },
  es: { name: 'Español', locale: 'es-US', accents: [/^es-(us|mx|419)/, /^es-(?!es)/] },
} as const;

export type LanguageId = keyof typeof LANGUAGES;
export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];

/** The language of a tag such as `es-MX`, where the game has it. */
export const languageTagged = (tag?: string | null) => LANGUAGE_IDS.find((id) => id === tag?.split('-')[0]);

/** A stretch of a text once its words are chosen: the game's words, one term of math, or words that somebody typed. */
export type Piece = string | TermPiece | { verbatim: string };

interface TermPiece {
  term: Term;
  /** As somebody wrote it. */
  typed?: string;
  /** The gender of what it counts, where its sentence is `about` a noun. */
  counts?: Gender;
}

export type Gender = 'feminine' | 'masculine';

/** What a language needs besides its catalogs. */
export interface Grammar {
  /** Of the first noun in these words. A translation's `select` goes by it. */
  genderOf(words: string): Gender | undefined;
  /** What a voice should say. */
  speak(pieces: readonly Piece[]): string;
}

/** Translations by `keyOf`. A message that has none shows its own English. */
export type Catalog = Readonly<Record<string, Wording>>;

export interface Language extends Grammar {
  id: LanguageId;
  messages: Catalog;
}

/** The second language in which a child is offered a question: English, or to a child in English the likeliest other. */
export function otherLanguage(own: LanguageId, devices: LanguageId): LanguageId {
  return (['en', devices, ...LANGUAGE_IDS] as const).find((id) => id !== own) ?? own;
}

/** Several pairs of numbers would run together by ear, unless a letter names each. */
export function opensListedPair(pieces: readonly Piece[], at: number): boolean {
  const termOf = (piece?: Piece) => (typeof piece === 'object' && 'term' in piece ? piece.term : undefined);
  const isBare = (piece: Piece | undefined, place: number) =>
    termOf(piece) === 'open pair' &&
    !pieces
      .slice(Math.max(0, place - 2), place + 2)
      .map(termOf)
      .some(isLetter);
  return isBare(pieces[at], at) && pieces.filter(isBare).length > 1;
}
