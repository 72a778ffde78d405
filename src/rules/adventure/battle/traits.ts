import type { Enemy, Trait } from '../catalog';

/** What an enemy's traits say about one rule, if any of them speaks of it. */
export function traitOf<Rule extends keyof Trait>({ traits }: Enemy, rule: Rule): Trait[Rule] | undefined {
  return traits.find((trait) => trait[rule] !== undefined)?.[rule];
}
