import type { Message } from '../words/text';
import type { Enemy, Trait } from '../regions/region';

/** What an enemy's traits say about one rule, if any of them speaks of it. */
export function traitOf<Rule extends keyof Trait>({ traits }: Enemy, rule: Rule): Trait[Rule] | undefined {
  return traits.find((trait) => trait[rule] !== undefined)?.[rule];
}

/** An enemy's traits in words, for a child whose timer starts at `seconds`. */
export function describeTraits({ traits }: Enemy, seconds: number | null): Message[] {
  return traits.flatMap((trait) => trait.describe(seconds) ?? []);
}
