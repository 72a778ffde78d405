// What each side remembers of a class's hand-ins. It never travels: where it is lost, more is sent, and that is all.
import * as v from 'valibot';
import { count, defineFormat, finite, id, valueOr } from '../format';
import { newId } from '../ids';
import { writeLocal } from '../local';
import type { Reader, Writer } from '../stores';
import { TABLET } from './parcel';
import { talliesSchema } from './tallies';

function defineLedger<T>(
  name: 'handed-in' | 'collected',
  schema: v.GenericSchema<unknown, T>,
  blank: () => NoInfer<T>,
) {
  const format = defineFormat(1, schema);
  const read = async (transaction: Reader, classId: string) =>
    valueOr(format.read(await transaction.objectStore('local').get(`${name} ${classId}`)), blank());
  return {
    read,
    async change(transaction: Writer, classId: string, changes: (before: T) => Partial<T>): Promise<T> {
      const before = await read(transaction, classId);
      const after = { ...before, ...changes(before) };
      await writeLocal(transaction, `${name} ${classId}`, format, after);
      return after;
    },
  };
}

/** A tablet's side. */
export const handedIn = defineLedger(
  'handed-in',
  v.object({
    /** It lives and dies with this row, so that no edition's number is given twice. */
    book: id,
    edition: count,
    /** By a digest of each save, goal, reward and the like: the edition that first held it. */
    items: v.record(id, count),
    /** What the last hand-out said had arrived. */
    arrived: v.object({ answers: talliesSchema, edition: count }),
    /** The last day of use with a hand-in, what the tablet held then, and what it held on the one before. */
    shown: v.object({ day: count, last: talliesSchema, before: talliesSchema }),
  }),
  () => ({
    book: newId(),
    edition: 0,
    items: {},
    arrived: { answers: {}, edition: 0 },
    shown: { day: 0, last: {}, before: {} },
  }),
);

/** The teacher's side. */
export const collected = defineLedger(
  'collected',
  v.object({
    /** By device: what it last said, and when. */
    tablets: v.record(id, v.object({ ...TABLET, at: finite })),
    /** By book: the edition up to which everything is here. */
    editions: v.record(id, count),
    /** Numbers of answers that are here without them, because a backup rescued them before they were stored. */
    rescued: talliesSchema,
  }),
  () => ({ tablets: {}, editions: {}, rescued: {} }),
);
