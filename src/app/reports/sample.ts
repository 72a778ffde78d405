import { CHARACTERS, SAMPLE_SKILLS, sampleChild } from '../../content/classroom/sample-class';
import { mapInSteps } from '../../storage/in-steps';
import { now } from '../days/clock';
import { localDay } from '../days/local-day';
import { shown } from '../language/words';
import { fetchSkills } from '../questions/when-loaded';
import type { ClassRecords } from './reports';

/** It reads nothing from the device, and writes nothing. */
export async function sampleClass(): Promise<ClassRecords> {
  await fetchSkills(SAMPLE_SKILLS);
  const time = now();
  const records = await mapInSteps(CHARACTERS, (one) => sampleChild(one, shown(one.name), time, localDay));
  return { records: records.sort((a, b) => a.player.name.localeCompare(b.player.name)), whole: true };
}
