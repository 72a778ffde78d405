// Works an expression in a wrong order, as a child with that misconception would.
import { same, type Value } from '../exact';
import { evaluate, type Names } from '../formula';
import { NUMBER } from '../numbers';

const TOKEN = new RegExp(`${NUMBER}|\\S`, 'g');

/** `ranks` lists the signs that are done first, then next. Within a rank the child goes left to right. */
function work(expression: string, ranks: string[], fromRight: boolean): string {
  const inner = /[([]([^()[\]]+)[)\]]/.exec(expression);
  if (inner)
    return work(expression.replace(inner[0], work(inner[1] ?? '', ranks, fromRight)), ranks, fromRight);
  const tokens: string[] = expression.match(TOKEN) ?? [];
  for (const signs of ranks) {
    for (;;) {
      const places = tokens.flatMap((token, index) => (signs.includes(token) ? [index] : []));
      const at = places.at(fromRight ? -1 : 0);
      if (at === undefined) break;
      const { n, d } = evaluate(tokens.slice(at - 1, at + 2).join(' '));
      tokens.splice(at - 1, 3, `${n}/${d}`.replace('-', '−'));
    }
  }
  return tokens.join(' ');
}

export const inOrder =
  (ranks: string[], { fromRight = false, brackets = true } = {}) =>
  (prompt: string, { choice }: Names) => {
    const expression = prompt.replace(' = ?', '');
    const seen = brackets
      ? [expression]
      : [/[()[\]]/g, /[()]/g, /[[\]]/g].map((marks) => expression.replace(marks, ''));
    return seen.some((each) => same(evaluate(work(each, ranks, fromRight)), choice as Value));
  };
