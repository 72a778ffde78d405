import { checkQuestion } from '../../rules/quiz/pack';
import { decode, evenOut, startsWith } from './decode';
import { looksLikeAiken, readAiken } from './layouts/aiken';
import { LARGEST_PACK, limitQuestions, Refusal, tooLarge } from './limits';
import type { Entry, PackFault, PackOptions, PackReading, PackSource } from './reading';
import { readSheets } from './sheet';

const noHeader = () =>
  new Refusal(
    'has no header row that names the columns, such as Question, Answer A, Answer B, Correct. Add one, or start from the template.',
  );

async function readText(raw: string, options: PackOptions): Promise<Entry[]> {
  const text = evenOut(raw);
  if (text.trim() === '') throw new Refusal('is empty.');
  if (/question|prompt/i.test(text)) {
    const rows = (await import('./delimited')).splitIntoRows(text);
    const entries = rows && readSheets([{ name: '', rows }], options);
    if (entries) return entries;
  }
  if (looksLikeAiken(text)) return readAiken(text);
  if (/\{\s*(?:[=~#}]|(?:t|f|true|false)\s*[#}])|^::/im.test(text))
    return (await import('./layouts/gift')).readGift(text);
  throw noHeader();
}

async function readEntries(source: PackSource, options: PackOptions): Promise<Entry[]> {
  if ('pasted' in source) {
    if (source.pasted.length > LARGEST_PACK) throw tooLarge();
    return readText(source.pasted, options);
  }
  if (source.bytes.length > LARGEST_PACK) throw tooLarge();
  if (!startsWith(source.bytes, 'PK\x03\x04')) return readText(decode(source.bytes), options);
  const { readWorkbook } = await import('./xlsx/workbook');
  const entries = readSheets(await readWorkbook(source.bytes), options);
  if (!entries) throw noHeader();
  return entries;
}

function sortOut(entries: Entry[]): PackReading {
  limitQuestions(entries.filter((entry) => !('skipped' in entry)).length);
  const reading: PackReading = { questions: [], skipped: [], warnings: [], ambiguous: [] };
  for (const entry of entries) {
    const { where } = entry;
    if ('skipped' in entry) reading.skipped.push({ where, reason: entry.skipped });
    else if ('ambiguous' in entry) reading.ambiguous.push({ where, ...entry.ambiguous });
    else {
      const reason = checkQuestion(entry.question);
      if (reason) reading.skipped.push({ where, reason });
      else {
        reading.questions.push(entry.question);
        reading.warnings.push(...(entry.warnings ?? []).map((reason) => ({ where, reason })));
      }
    }
  }
  return reading;
}

/**
 * The questions in a file or in pasted cells, told by what it holds and not by its name.
 * A reading has at least one question or ambiguous key. It rejects only if a reader's code cannot be loaded.
 */
export async function readPack(
  source: PackSource,
  options: PackOptions = {},
): Promise<PackReading | PackFault> {
  try {
    const reading = sortOut(await readEntries(source, options));
    if (reading.questions.length + reading.ambiguous.length > 0) return reading;
    const [first] = reading.skipped;
    throw new Refusal(
      first
        ? `has no questions that can be read. ${first.where}: ${first.reason}`
        : 'has no questions: the template is empty. Fill in the rows below its header.',
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { fault: `${'pasted' in source ? 'The pasted text' : `"${source.name}"`} ${error.message}` };
  }
}
