import * as v from 'valibot';
import type { ForEveryone } from '../../rules/classroom/for-everyone';
import { later } from '../../rules/latest';
import { PACES, QUESTION_SOURCES } from '../../rules/players/player';
import { GRADES } from '../../rules/questions/skill';
import type { Reader, Writer } from '../database';
import { count, defineFormat } from '../format';

/** What a teacher has set for the whole device. */
export interface ClassSettings {
  hideLeaderboards: boolean;
  /** When `hideLeaderboards` last changed. */
  changedAt: number;
  forEveryone?: ForEveryone;
}

export const classSettingsFormat = defineFormat<ClassSettings>(
  v.object({
    hideLeaderboards: v.boolean(),
    changedAt: count,
    forEveryone: v.optional(
      v.object({
        grade: v.nullable(v.picklist(GRADES)),
        pace: v.nullable(v.picklist(PACES)),
        source: v.nullable(v.picklist(QUESTION_SOURCES)),
        changedAt: count,
      }),
    ),
  }),
);

export async function readClassSettings(transaction: Reader): Promise<ClassSettings> {
  const reading = classSettingsFormat.read(await transaction.objectStore('classroom').get('settings'));
  return reading.status === 'ok' ? reading.value : { hideLeaderboards: false, changedAt: 0 };
}

function mergeSettings(
  { forEveryone: a, ...ours }: ClassSettings,
  { forEveryone: b, ...theirs }: ClassSettings,
): ClassSettings {
  const timeOf = ({ changedAt }: { changedAt: number }) => changedAt;
  const forEveryone = a && b ? later(a, b, timeOf) : (a ?? b);
  return { ...later(ours, theirs, timeOf), ...(forEveryone && { forEveryone }) };
}

/** Keeps the later of each part of these and the stored ones. Those of a newer version are left alone. */
export async function writeClassSettings(transaction: Writer, settings: ClassSettings): Promise<void> {
  const store = transaction.objectStore('classroom');
  if (classSettingsFormat.read(await store.get('settings')).status === 'newer') return;
  const kept = mergeSettings(await readClassSettings(transaction), settings);
  await store.put(classSettingsFormat.write(kept), 'settings');
}
