import { SKILLS } from '../../content/skills';
import type { ChildRecord, Period } from '../../rules/classroom/child-report';
import { classReport, type ClassReport } from '../../rules/classroom/class-report';
import { read } from '../../storage/database';
import { readRoster } from '../../storage/players';
import { readRecord } from '../../storage/record';
import { localDay } from '../local-day';

export interface ClassRecords {
  /** By name. */
  records: ChildRecord[];
  /** False where a player or some answers could not be read. */
  whole: boolean;
}

export function readClass(): Promise<ClassRecords> {
  return read(async (transaction) => {
    const { players, unreadable } = await readRoster(transaction);
    players.sort((a, b) => a.name.localeCompare(b.name));
    const records = await Promise.all(
      players.map(async (player) => ({ player, ...(await readRecord(transaction, player.id)) })),
    );
    return { records, whole: unreadable.length === 0 && records.every((one) => one.unreadable.length === 0) };
  });
}

export function reportOn(records: readonly ChildRecord[], period: Period): ClassReport {
  return classReport(records, { skills: SKILLS, dayOf: localDay, period });
}
