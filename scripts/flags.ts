// Reads a command's flags. A bad one ends the command with its cause on standard error and exit code 1.
import { parseArgs } from 'node:util';

export class UsageError extends Error {}

/** Turns a flag's text into its value, or throws a `UsageError`. */
type Reader<T> = (text: string, flag: string) => T;

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): Reader<number> {
  const span = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  return (text, flag) => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new UsageError(`${flag} must be a whole number ${span}, not "${text}".`);
  };
}

export function oneOf<T extends string | number>(allowed: readonly T[]): Reader<T> {
  return (text, flag) => {
    const found = allowed.find((value) => String(value) === text);
    if (found !== undefined) return found;
    throw new UsageError(`Unknown ${flag} "${text}". Choose one of: ${allowed.join(', ')}.`);
  };
}

/** Several values with commas between them. */
export function listOf<T>(read: Reader<T>): Reader<T[]> {
  return (text, flag) => text.split(',').map((each) => read(each, flag));
}

/** The arguments before the first flag, and the rest. */
export function namesAndFlags(args: string[]): [names: string[], flags: string[]] {
  const first = args.findIndex((arg) => arg.startsWith('--'));
  return first < 0 ? [args, []] : [args.slice(0, first), args.slice(first)];
}

/** The value of each flag that is given, as `--name value` or `--name=value`. */
export function readFlags<Flags>(
  args: string[],
  readers: { [Name in keyof Flags]: Reader<Flags[Name]> },
): Partial<Flags> {
  const options = Object.fromEntries(Object.keys(readers).map((name) => [name, { type: 'string' as const }]));
  const flags: Partial<Flags> = {};
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') throw new UsageError(`Unexpected argument "${token.value}".`);
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(readers, token.name)) throw new UsageError(`Unknown option ${token.rawName}.`);
    if (token.value === undefined || token.value.startsWith('--'))
      throw new UsageError(`${token.rawName} needs a value.`);
    const name = token.name as keyof Flags;
    flags[name] = readers[name](token.value, token.rawName);
  }
  return flags;
}

export async function runCommand(
  usage: string,
  run: (args: string[]) => void | Promise<void>,
): Promise<void> {
  try {
    await run(process.argv.slice(2));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(`${error.message}\nUsage: ${usage}`);
    process.exitCode = 1;
  }
}
