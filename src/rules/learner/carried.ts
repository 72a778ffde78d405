/** An ability that a travel code brought from another tablet, where the answers behind it stayed. */
export interface CarriedLevel {
  at: number;
  ability: number;
}

/** Each once, oldest first, the same in any order. */
export function mergeCarried(a: readonly CarriedLevel[], b: readonly CarriedLevel[]): CarriedLevel[] {
  const once = new Map([...a, ...b].map((level) => [`${level.at} ${level.ability}`, level]));
  return [...once.values()].sort((x, y) => x.at - y.at || x.ability - y.ability);
}
