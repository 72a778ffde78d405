import { msg } from '@lingui/core/macro';
import type { PackQuestion } from '../../rules/quiz/pack';
import type { Text } from '../../rules/words/text';

export const PICTURE_LEFT_OUT = msg`The picture is left out. Check that the question makes sense without it.`;

const MONTH = '(?:jan|ene|feb|m[aä]r|mrz|a[bp]r|ma[iy]|jun|jul|aug|ago|sep|o[ck]t|nov|de[cz]|dic)\\.?';
// The ways in which spreadsheets write what was typed as 1/2, or as the ratio 2:3.
const DATE = new RegExp(
  `^(?:\\d\\d?(?:[-/]|\\. ?)${MONTH}(?:-\\d{2,4})?|${MONTH}-\\d\\d?|\\d\\d?([/.-])\\d\\d?\\1(?:\\d\\d){1,2}|\\d{4}-\\d\\d-\\d\\d)(?:[ T][\\d:]+)?$|^\\d+:\\d\\d:00(?: [ap]m)?$`,
  'i',
);
const FORMULA_ERROR = /^#(?:NAME\?|(?:VALUE|REF|DIV\/0|NUM|ERROR)!|N\/A)$/;

/** What a spreadsheet may have spoiled in a question that can still be played. */
export function warningsFor({ question, answers }: PackQuestion): Text[] {
  const texts = [question, ...answers];
  const dates = texts.filter((text) => DATE.test(text)).join('", "');
  const error = texts.find((text) => FORMULA_ERROR.test(text));
  const warnings: Text[] = [];
  if (dates)
    warnings.push(
      msg`A spreadsheet may have turned a fraction or ratio, such as 1/2, into a date or time: "${dates}". If so, type it again.`,
    );
  if (error) warnings.push(msg`A spreadsheet took a cell for a formula and left "${error}". Type it again.`);
  return warnings;
}

/** The mark of a lost letter, or a code that is no letter at all. Higher codes may be emoji that are newer than the browser. */
const NO_LETTER = /\uFFFD|(?=\p{Unassigned})[^\u{10000}-\u{10FFFF}]/u;

export function lostLettersIn({ question, answers, explanation }: PackQuestion): Text[] {
  const lost = NO_LETTER.exec([question, ...answers, explanation].join())?.[0];
  return lost
    ? [
        msg`A letter or sign could not be read, and shows as "${lost}". Type it again, or save the file as UTF-8.`,
      ]
    : [];
}
