import { msg } from '@lingui/core/macro';
import { checkQuestion } from '../../rules/quiz/pack';
import type { Contents, Source } from '../files/contents';
import { splitIntoRows } from '../files/delimited';
import { readFile } from '../files/read-file';
import { Refusal, type Fault } from '../files/refusal';
import { limitQuestions } from './limits';
import { withPlainMath } from './markup/plain-math';
import { readMoodle } from './moodle';
import type { Found, PackOptions, PackReading } from './reading';
import { readSheets } from './sheet';
import { headerMerit } from './table/header';
import { lostLettersIn } from './warnings';

const noTable = () =>
  new Refusal(
    msg`It has no columns of questions and answers, and is not in Moodle's Aiken or GIFT format. Start from the template.`,
  );

/** A header stands among the first rows. Its words tell the delimiter, and a full one rules out Aiken and GIFT. */
const bestHeader = (rows: string[][]) => Math.max(0, ...rows.slice(0, 200).map(headerMerit));
const OPENING = 5000;

async function readText(text: string, options: PackOptions): Promise<Found | null> {
  const hasFullHeader = bestHeader(splitIntoRows(text.slice(0, OPENING), bestHeader).rows) > 3;
  const entries = hasFullHeader ? null : await readMoodle(text);
  if (entries) return { entries, sheets: [], warnings: [] };
  return readSheets([{ name: '', ...splitIntoRows(text, bestHeader) }], options);
}

async function readContents(contents: Contents, options: PackOptions): Promise<Found> {
  const found =
    'text' in contents ? await readText(contents.text, options) : readSheets(contents.sheets, options);
  if (!found) throw noTable();
  const hidden = ('hidden' in contents ? contents.hidden : []).map((name) => ({
    where: msg`Sheet "${name}"`,
    reason: msg`It is hidden, so it is left out.`,
  }));
  return { ...found, warnings: [...hidden, ...found.warnings] };
}

function sortOut({ entries, sheets, warnings }: Found): PackReading {
  limitQuestions(entries.filter((entry) => !('skipped' in entry)).length);
  const reading: PackReading = {
    questions: [],
    places: [],
    skipped: [],
    waiting: [],
    warnings,
    sheets,
  };
  for (const entry of entries.map(withPlainMath)) {
    const { where, raw = [] } = entry;
    if ('skipped' in entry) {
      const { skipped: reason, draft = { question: '', answers: [], correct: [], typed: false } } = entry;
      reading[entry.waits ? 'waiting' : 'skipped'].push({ where, reason, raw, draft });
      continue;
    }
    const reason = checkQuestion(entry.question);
    if (reason) reading.skipped.push({ where, reason, raw, draft: entry.question });
    else {
      const question = reading.questions.push(entry.question) - 1;
      reading.places.push(where);
      const reasons = [...(entry.warnings ?? []), ...lostLettersIn(entry.question)];
      reading.warnings.push(...reasons.map((reason) => ({ where, reason, question })));
    }
  }
  return reading;
}

/**
 * The questions in a file or in pasted cells, told by what it holds and not by its name.
 * It rejects only if a reader's code cannot be loaded.
 */
export function readPack(source: Source, options: PackOptions = {}): Promise<PackReading | Fault> {
  return readFile(source, async (contents) => {
    const reading = sortOut(await readContents(contents, options));
    if (reading.questions.length + reading.waiting.length > 0) return reading;
    // The teacher can still say what a sheet's columns hold, or take back a choice that left nothing.
    if (reading.sheets.length > 0 && (reading.skipped.length > 0 || options.sheets)) return reading;
    const { where, reason } = reading.skipped[0] ?? {};
    throw new Refusal(
      where && reason
        ? msg`It has no questions that can be read. ${where}: ${reason}`
        : msg`It has no questions: the template is empty. Fill in the rows below its header.`,
    );
  });
}
