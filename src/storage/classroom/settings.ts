import * as v from 'valibot';
import { later } from '../../rules/latest';
import type { Reader, Writer } from '../database';
import { count, defineFormat } from '../format';

/** What a teacher has set for the whole device. */
export interface ClassSettings {
  hideLeaderboards: boolean;
  changedAt: number;
}

export const classSettingsFormat = defineFormat<ClassSettings>(
  v.object({ hideLeaderboards: v.boolean(), changedAt: count }),
);

export async function readClassSettings(transaction: Reader): Promise<ClassSettings> {
  const reading = classSettingsFormat.read(await transaction.objectStore('classroom').get('settings'));
  return reading.status === 'ok' ? reading.value : { hideLeaderboards: false, changedAt: 0 };
}

/** Keeps the later of these and the stored ones. Those of a newer version are left alone. */
export async function writeClassSettings(transaction: Writer, settings: ClassSettings): Promise<void> {
  const store = transaction.objectStore('classroom');
  if (classSettingsFormat.read(await store.get('settings')).status === 'newer') return;
  const kept = later(await readClassSettings(transaction), settings, ({ changedAt }) => changedAt);
  await store.put(classSettingsFormat.write(kept), 'settings');
}
