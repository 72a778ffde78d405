// The bank's texts are messages too, so that a saved question can be shown in any language.
import type { Catalog } from '../words/language';
import type { Text } from '../words/text';
import type { BankQuestion } from './quiz-question';

const textsOf = ({ question, explanation, answers }: BankQuestion) => [question, explanation, ...answers];

/** Each language has questions of its own about itself. */
export const isTranslated = ({ subject }: BankQuestion) => subject !== 'language';

export function wordsOfBankQuestion(entry: BankQuestion): { text: Text; explanation: Text; choices: Text[] } {
  const [text = '', explanation = '', ...choices] = textsOf(entry).map((message, at) =>
    isTranslated(entry) ? { key: `${entry.id}.${at}`, message, verbatim: true } : message,
  );
  return { text, explanation, choices };
}

/** From a whole bank in another language, with the same ids. */
export function catalogOf(bank: readonly BankQuestion[]): Catalog {
  return Object.fromEntries(
    bank
      .filter(isTranslated)
      .flatMap((entry) => textsOf(entry).map((text, at) => [`${entry.id}.${at}`, text])),
  );
}
