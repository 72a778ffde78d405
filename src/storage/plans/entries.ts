// A plan's entries are class settings named `plan:KIND:ID`, so they travel and merge wherever those do.
import * as v from 'valibot';
import type { ClassSettings } from '../../rules/players/class-settings';
import { LOCKS, type PlanChange, type Plans } from '../../rules/plans/plan';
import { attempt, finite, id, parseWhole, upTo } from '../format';
import { ASSIGNMENT } from '../players';

/** December 31, 9999. */
const LAST_DAY = 2_932_896;

function entriesOf<T>(settings: ClassSettings, kind: keyof Plans, schema: v.GenericSchema<unknown, T>) {
  const prefix = `plan:${kind}:`;
  const entries = Object.entries(settings).flatMap(([name, value]) => {
    const reading = name.startsWith(prefix) ? attempt(() => parseWhole(schema, value)) : undefined;
    return reading?.status === 'ok' ? [[name.slice(prefix.length), reading.value] as const] : [];
  });
  return Object.fromEntries(entries);
}

const work = v.nullable(v.object({ ...ASSIGNMENT, from: v.nullable(upTo(LAST_DAY)) }));

/** An entry that is damaged or from a newer version is passed over, and stays stored as it is. */
export const plansIn = (settings: ClassSettings): Plans => ({
  work: entriesOf(settings, 'work', work),
  place: entriesOf(settings, 'place', v.object({ plan: id, order: finite })),
  group: entriesOf(settings, 'group', v.nullable(v.object({ name: v.string(), class: id }))),
  class: entriesOf(settings, 'class', v.nullable(id)),
  seat: entriesOf(settings, 'seat', v.nullable(id)),
  lock: entriesOf(settings, 'lock', v.nullable(v.picklist(LOCKS))),
});

export function asSettings(change: PlanChange): Partial<ClassSettings> {
  return Object.fromEntries(
    Object.entries(change).flatMap(([kind, entries]) =>
      Object.entries(entries).map(([name, value]) => [`plan:${kind}:${name}`, value]),
    ),
  );
}
