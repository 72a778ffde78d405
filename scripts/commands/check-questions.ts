// Checks what `npm run -s questions` prints, without the game's code. It exits with 1 on any fault.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { check, emptyTally } from '../check-questions/check';
import { readFlags, runCommand, wholeNumber } from '../flags';

const USAGE = 'npm run -s check-questions -- [--count N] [--seed S]';
const FAULTS_SHOWN = 20;

await runCommand(USAGE, async (args) => {
  const { count = 500, seed = 1 } = readFlags(args, { count: wholeNumber(1), seed: wholeNumber(0) });
  const printer = spawn(
    process.execPath,
    ['scripts/run.js', 'questions', `--count=${count}`, `--seed=${seed}`],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const closed = once(printer, 'close');
  const tally = emptyTally();
  for await (const line of createInterface({ input: printer.stdout })) check(JSON.parse(line), tally);
  const [status] = await closed;

  const { questions, pictures, verified, instructions, advice, tags, tagsVerified, faults } = tally;
  for (const { question, fault } of faults.slice(0, FAULTS_SHOWN))
    console.error(`${question.skill}, level ${question.level}, "${question.prompt}": ${fault}`);
  console.log(`Questions: ${questions}, with ${pictures} pictures`);
  console.log(
    `Sentences: ${verified} verified, ${instructions} only instructions, ${advice} of advice with no number`,
  );
  console.log(`Tags: ${tagsVerified} of ${tags} verified (${((100 * tagsVerified) / tags).toFixed(1)}%)`);
  console.log(`Faults: ${faults.length}`);
  if (status !== 0 || faults.length > 0) process.exitCode = 1;
});
