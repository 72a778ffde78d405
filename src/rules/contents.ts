/** The same text for equal values, whatever the order of their keys. */
export function fingerprint(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareText(a, b)))
      : part,
  );
}

/** An order that is the same in every language and on every device. */
export const compareText = (a: string, b: string) => (a < b ? -1 : Number(a > b));

/** Settles a tie between two copies, so that every device keeps the same one. */
export const compareContents = (a: unknown, b: unknown) =>
  a === b ? 0 : compareText(fingerprint(a), fingerprint(b));

export const sameContents = (a: unknown, b: unknown) => compareContents(a, b) === 0;

/** One item for each id, in the order of the ids. `merge` makes one of two copies. */
export function mergeById<T extends { id: string }>(items: readonly T[], merge: (a: T, b: T) => T): T[] {
  const byId = new Map<string, T>();
  for (const item of items) {
    const twin = byId.get(item.id);
    byId.set(item.id, twin ? merge(twin, item) : item);
  }
  return [...byId.values()].sort((a, b) => compareText(a.id, b.id));
}

/** The higher count under each name. */
export function highestCounts(counts: readonly Record<string, number>[]): Record<string, number> {
  const highest = new Map<string, number>();
  for (const [name, count] of counts.flatMap((some) => Object.entries(some)))
    highest.set(name, Math.max(count, highest.get(name) ?? 0));
  return Object.fromEntries(highest);
}
