import { FULL, share, type Findings, type Group } from '../group';
import { runNode } from './node';
import { propertyTests, sweepProperties } from './properties';

/** `flag` sets the size. Where the targets are `statistical`, a smaller sample would miss them by chance. */
const COMMANDS = [
  { command: 'check-questions', flag: '--count', full: 500 },
  { command: 'simulate castle', flag: '--ranges', full: 100 },
  { command: 'simulate learner', flag: '--children', full: 20, statistical: true },
  { command: 'simulate mistakes', flag: '--children', full: 40, statistical: true },
  { command: 'simulate adventure', flag: '--bots', full: 1000, statistical: true },
  { command: 'simulate defense', flag: '--runs', full: 20, statistical: true },
  { command: 'simulate shrines', flag: '--rooms', full: 200, statistical: true },
  { command: 'simulate year', flag: '--children', full: 104, statistical: true },
  { command: 'simulate together', flag: '--runs', full: 100, statistical: true },
];
/** How many times its usual runs each property test gets. */
const TIMES = 20;

/** Runs one of the project's commands, and passes on the table that it prints. */
export async function sweepCommand(line: string): Promise<Findings> {
  const { passed, out, errors } = await runNode(['scripts/run.js', ...line.split(' ')]);
  return {
    rows: [{ name: `${line}: failed`, value: passed ? 0 : 1, unit: '', atMost: 0 }],
    notes: [`\n${line}\n${out.trimEnd()}`],
    failures: passed ? [] : [`${line} failed. ${errors}`.trimEnd()],
  };
}

export const sweeps: Group = async ({ seed, size }) => {
  const all: Findings[] = [];
  for (const { command, flag, full, statistical } of COMMANDS) {
    if (statistical && size < FULL)
      all.push({ rows: [], notes: [`Left out below full size: ${command}`], failures: [] });
    else all.push(await sweepCommand(`${command} ${flag} ${share(full, size)} --seed ${seed}`));
  }
  all.push(await sweepProperties(propertyTests(), seed, share(TIMES, size)));
  return {
    rows: all.flatMap(({ rows }) => rows),
    notes: all.flatMap(({ notes }) => notes),
    failures: all.flatMap(({ failures }) => failures),
  };
};
