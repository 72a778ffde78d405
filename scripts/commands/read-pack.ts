// Prints the questions in a teacher's file as one JSON object, read by the code that the game runs.
import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { mark } from '../../src/rules/questions/mark';
import { type PackQuestion } from '../../src/rules/quiz/pack';
import { packSource } from '../../src/rules/quiz/pack-source';
import { plain } from '../../src/rules/words/show';
import { readPack } from '../../src/storage/packs/read-pack';
import type { Remark } from '../../src/storage/packs/reading';
import { runCommand, UsageError } from '../flags';

function fail(cause: string): void {
  console.error(cause);
  process.exitCode = 1;
}

const inWords = ({ where, reason }: Remark) => ({ where: plain(where), reason: plain(reason) });

/** Each typed question with the mark that the game would give to `answer`. */
function withMarks(questions: PackQuestion[], answer: string) {
  const { entries } = packSource({ name: '', questions });
  return questions.map((entry, at) =>
    entry.typed ? { ...entry, mark: mark(entries[at].question, answer).is } : entry,
  );
}

await runCommand('npm run -s read-pack -- FILE [--answer TEXT]', async (args) => {
  // The answer may begin with a dash, as -3 does.
  const at = args.indexOf('--answer');
  const [, answer] = at < 0 ? [] : args.splice(at, 2);
  if (at >= 0 && answer === undefined) throw new UsageError('--answer needs a text.');
  const [file, ...others] = args;
  if (file === undefined || others.length > 0) throw new UsageError('Name one file.');
  const name = basename(file);
  // npm runs scripts from the project's root, and says in INIT_CWD where it was called.
  const bytes = await readFile(resolve(process.env.INIT_CWD ?? '', file)).catch((error: Error) => {
    throw new UsageError(`"${name}" cannot be opened. ${error.message}`);
  });

  const reading = await readPack({ name, bytes });
  if ('fault' in reading) return fail(plain(reading.fault));
  const assumptions = reading.sheets.flatMap(({ keyDoubt, columnDoubt }) =>
    keyDoubt?.assumed && !columnDoubt ? { where: keyDoubt.where, reason: keyDoubt.assumed } : [],
  );
  const warnings = [...assumptions, ...reading.warnings].map(inWords);
  const questions = answer === undefined ? reading.questions : withMarks(reading.questions, answer);
  // Nobody is here to ask, so the rows that wait for an answer are skipped.
  const skipped = [...reading.skipped, ...reading.waiting].map(inWords);
  if (questions.length > 0) return console.log(JSON.stringify({ questions, skipped, warnings }));
  fail(`"${name}" has no questions that can be read.`);
  for (const { where, reason } of skipped) console.error(`${where}: ${reason}`);
});
