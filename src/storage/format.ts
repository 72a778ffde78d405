import * as v from 'valibot';

/** How everything is stored: data, and the version of the format that it is in. */
export interface Row {
  format: number;
  data: unknown;
}

export type Trouble = 'damaged' | 'newer';
export type Reading<T> = { status: 'ok'; value: T } | { status: Trouble };

export interface Format<T> {
  write(value: T): Row;
  read(row: unknown): Reading<T>;
}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const upTo = (most: number) => v.pipe(count, v.maxValue(most));
export const finite = v.pipe(v.number(), v.finite());
export const id = v.pipe(v.string(), v.nonEmpty());

const rowSchema = v.object({ format: v.pipe(count, v.minValue(1)), data: v.optional(v.unknown()) });

/** `migrations[0]` turns format 1's data into format 2's, and so on. The current format is one more than their count. */
export function defineFormat<T>(
  schema: v.GenericSchema<unknown, T>,
  migrations: readonly ((older: unknown) => unknown)[] = [],
): Format<T> {
  const format = migrations.length + 1;
  return {
    write: (data) => ({ format, data }),
    read(row) {
      try {
        const stored = v.parse(rowSchema, row);
        if (stored.format > format) return { status: 'newer' };
        const data = migrations
          .slice(stored.format - 1)
          .reduce((older, migrate) => migrate(older), stored.data);
        return { status: 'ok', value: v.parse(schema, data) };
      } catch {
        return { status: 'damaged' };
      }
    },
  };
}
