import { SKILLS } from '../../content/skills';
import { inOrder } from '../../rules/learner/order';
import type { Player } from '../../rules/players/player';
import type { Skill } from '../../rules/questions/skill';
import {
  childReport,
  type ChildRecord,
  type ChildReport,
  type Period,
} from '../../rules/reports/child-report';
import { classReport, type ClassReport } from '../../rules/reports/class-report';
import { read } from '../../storage/database';
import { mapInSteps } from '../../storage/in-steps';
import { readRecord } from '../../storage/record';
import { readRoster } from '../../storage/roster';
import { namesApart } from '../classroom/names';
import { now } from '../days/clock';
import { localDay } from '../days/local-day';
import { isPlannedFor } from '../plans/keeper';

export { tabletName } from '../../storage/device';

export interface ClassRecords {
  /** By name. */
  records: ChildRecord[];
  /** False where a player or some answers could not be read. */
  whole: boolean;
}

/** Namesakes come with names that tell them apart. */
export function readClass(): Promise<ClassRecords> {
  return read(async (transaction) => {
    const { players, unreadable } = await readRoster(transaction);
    const names = namesApart(players);
    let whole = unreadable.length === 0;
    const recordOf = async (player: Player) => {
      const parts = await Promise.all(player.cards.map(({ id }) => readRecord(transaction, id)));
      whole &&= parts.every((part) => part.unreadable.length === 0);
      const answers = inOrder(
        parts.flatMap((part) => part.answers),
        now(),
      );
      return { player: { ...player, name: names.get(player.id) ?? player.name }, answers };
    };
    const records = await Promise.all(players.map(recordOf));
    return { records, whole };
  });
}

/** The skills that hold the names and examples of a report's mistakes. */
export function skillsMissedIn({ children }: ClassReport): Skill[] {
  const missed = new Set(children.flatMap(({ mistakes }) => mistakes.map(({ example }) => example.skill)));
  return SKILLS.filter(({ id }) => missed.has(id));
}

const scopeOf = (period: Period) => ({ skills: SKILLS, dayOf: localDay, period, now: now(), isPlannedFor });

export function childReports(records: readonly ChildRecord[], period: Period): Promise<ChildReport[]> {
  const scope = scopeOf(period);
  return mapInSteps(records, (record) => childReport(record, scope));
}

export async function reportOn(records: readonly ChildRecord[], period: Period): Promise<ClassReport> {
  return classReport(records, scopeOf(period), await childReports(records, period));
}
