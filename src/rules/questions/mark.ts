import { plain } from '../words/show';
import type { Text } from '../words/text';
import { kindOf, type Response } from './kinds';
import type { KnownMistake, Question } from './question';

export type Mark =
  | { is: 'unfinished'; hint: Text }
  | { is: 'right' }
  | { is: 'wrong'; mistake?: KnownMistake };

/** Marks any response to any question, and names the mistake behind a wrong one where it is known. */
export function mark({ input, mistakes }: Question, response: Response): Mark {
  const kind = kindOf(input);
  const judgment = kind.judge(input, response);
  if (judgment.is !== 'wrong') return judgment;

  const [given, size] = [plain(kind.describe(input, response)), kind.sizeOf?.(input, response)];
  const mistake =
    mistakes.find(({ gives }) => plain(gives) === given) ??
    mistakes.find((known) => size !== undefined && known.size === size);
  return { is: 'wrong', ...(mistake && { mistake }) };
}

/** The ids of the mistakes that an answer could show: all of them, unless it must be one of a few choices. */
export function mistakesOnOffer({ input, mistakes }: Pick<Question, 'input' | 'mistakes'>): string[] {
  const gives = mistakes.map((mistake) => plain(mistake.gives));
  const possible =
    input.kind === 'choice'
      ? input.choices.flatMap((choice) => mistakes[gives.indexOf(plain(choice))] ?? [])
      : mistakes;
  return [...new Set(possible.map(({ id }) => id))];
}
