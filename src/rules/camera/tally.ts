// Which answers a device holds, by their writers' numbers.
import { groupBy } from '../collections';
import type { Answer } from '../learner/answer';

/** The first and the last of some numbers that follow each other. */
export type Run = [from: number, to: number];
/** Of one card, by writer. The runs are in order and apart. */
export type Tally = Record<string, Run[]>;
/** By card. */
export type Tallies = Record<string, Tally>;

type Numbered = Pick<Answer, 'writer' | 'number'>;

/** The first release's answers, and those rescued before they were stored, have no numbers in a row. They are counted. */
export const isNumbered = ({ writer, number }: Numbered) => number > 0 && !writer.startsWith('before-');

const nameOf = (answer: Numbered) => (isNumbered(answer) ? answer.writer : `${answer.writer} counted`);

function joined(runs: readonly Run[]): Run[] {
  const apart: Run[] = [];
  for (const [from, to] of [...runs].sort(([a], [b]) => a - b)) {
    const last = apart.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else apart.push([from, to]);
  }
  return apart;
}

export function tallyOf(answers: readonly Numbered[]): Tally {
  const runsOf = (own: Numbered[]): Run[] =>
    own.every(isNumbered) ? joined(own.map(({ number }) => [number, number])) : [[1, own.length]];
  return Object.fromEntries([...groupBy(answers, nameOf)].map(([name, own]) => [name, runsOf(own)]));
}

export function joinTallies(a: Tally = {}, b: Tally = {}): Tally {
  const names = Object.keys({ ...a, ...b });
  return Object.fromEntries(names.map((name) => [name, joined([...(a[name] ?? []), ...(b[name] ?? [])])]));
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

const shared = ([from, to]: Run, others: readonly Run[] = []) =>
  sum(others.map((other) => Math.max(0, Math.min(to, other[1]) - Math.max(from, other[0]) + 1)));

/** How many of the answers in `tally` are not in `other`. */
export const countLacking = (tally: Tally, other: Tally = {}) =>
  sum(
    Object.entries(tally).flatMap(([name, runs]) =>
      runs.map((run) => run[1] - run[0] + 1 - shared(run, other[name])),
    ),
  );

/** Those of one card's `answers` that `tally` does not name. Counted answers are named all together or not at all. */
export function notIn<T extends Numbered>(answers: readonly T[], tally: Tally = {}): T[] {
  const groups = groupBy(answers, nameOf);
  return answers.filter((answer) => {
    const name = nameOf(answer);
    const place = isNumbered(answer) ? answer.number : (groups.get(name)?.length ?? 0);
    return shared([place, place], tally[name]) === 0;
  });
}
