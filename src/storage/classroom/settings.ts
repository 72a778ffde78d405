import * as v from 'valibot';
import { TRIP_MINUTES, type ClassSettings } from '../../rules/players/class-settings';
import { mergeFields, stampAll, type Fields } from '../../rules/stamps';
import { count, defineFormat, field, fields, valueOr } from '../format';
import { answersOrNone, gradeOrNone, languageOrNone, paceOrNone, sourceOrNone } from '../players';
import type { Reader, Writer } from '../stores';

const timed = v.looseObject({ changedAt: count });

function stampByTime(older: unknown): unknown {
  const { changedAt, hideLeaderboards, forEveryone } = v.parse(timed, older);
  const { changedAt: setAt, ...forAll } = v.parse(timed, forEveryone ?? { changedAt: 0 });
  return {
    ...stampAll({ hideLeaderboards }, 'unstamped', changedAt),
    ...stampAll(forAll, 'unstamped', setAt),
  };
}

export const classSettingsFormat = defineFormat<Fields<ClassSettings>>(
  2,
  fields({
    hideLeaderboards: field(v.boolean()),
    tripMinutes: field(v.picklist(TRIP_MINUTES)),
    passwords: field(v.boolean()),
    teacherLanguage: field(languageOrNone),
    grade: field(gradeOrNone),
    pace: field(paceOrNone),
    source: field(sourceOrNone),
    answers: field(answersOrNone),
    ceiling: field(gradeOrNone),
  }),
  { 1: stampByTime },
);

export async function readClassSettings(transaction: Reader): Promise<Fields<ClassSettings>> {
  return valueOr(classSettingsFormat.read(await transaction.objectStore('classroom').get('settings')), {});
}

/** Merges these into the stored ones. Those of a newer version are left alone. */
export async function writeClassSettings(
  transaction: Writer,
  settings: Fields<ClassSettings>,
): Promise<void> {
  const store = transaction.objectStore('classroom');
  const stored = classSettingsFormat.read(await store.get('settings'));
  if (stored.status === 'newer') return;
  await store.put(classSettingsFormat.write(mergeFields(valueOr(stored, {}), settings)), 'settings');
}
