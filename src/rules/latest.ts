/** The same text for equal values, whatever the order of their keys. */
function fingerprint(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** The later of two copies. A tie is settled by their contents, so that every device picks the same. */
export function later<T>(a: T, b: T, timeOf: (copy: T) => number): T {
  const lead = timeOf(a) - timeOf(b);
  return (lead === 0 ? fingerprint(a) >= fingerprint(b) : lead > 0) ? a : b;
}

/** The time to give a change. A tablet's clock can be set back, and a change must still count as the later one. */
export const stampAfter = (before: number, now: number) => Math.max(now, before + 1);
