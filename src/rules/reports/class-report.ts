import { entry } from '../collections';
import type { Player } from '../players/player';
import {
  childReport,
  worstFirst,
  type ChildRecord,
  type ChildReport,
  type Mistake,
  type Scope,
  type Struggle,
} from './child-report';
import { goalReports, type GoalReport } from './goal-report';
import { asked, ENOUGH_ANSWERS } from './tally';

/** Children who could be taught together. */
export interface HelpGroup {
  skill: string;
  children: (Struggle & { player: Player })[];
}

export interface ClassMistake extends Mistake {
  /** Those who repeated it, the most often first. The example is the first child's. */
  children: (Mistake & { player: Player })[];
}

export interface ClassReport {
  children: readonly ChildReport[];
  answers: number;
  days: number[];
  tablets: ReadonlySet<string>;
  /** The largest first. */
  groups: HelpGroup[];
  /** The commonest first. */
  mistakes: ClassMistake[];
  goals: GoalReport[];
  oftenOutOfTime: Player[];
  oftenMashing: Player[];
  absent: Player[];
}

const OFTEN = 0.2;

/** Sprints and check-ups are work too, though no total counts them. */
export const hasWorked = ({ total, sprints, growth }: ChildReport) =>
  asked(total) + sprints.length + growth.length > 0;

function helpGroups(reports: readonly ChildReport[]): HelpGroup[] {
  const groups = new Map<string, HelpGroup['children']>();
  for (const { player, struggles } of reports) {
    for (const struggle of struggles) entry(groups, struggle.skill, () => []).push({ ...struggle, player });
  }
  // Missing what has not been taught yet is less urgent.
  const onGrade = ({ children }: HelpGroup) => children.filter(({ aboveGrade }) => !aboveGrade).length;
  return [...groups]
    .map(([skill, children]) => ({ skill, children: children.sort(worstFirst) }))
    .sort((a, b) => onGrade(b) - onGrade(a) || b.children.length - a.children.length);
}

function classMistakes(reports: readonly ChildReport[]): ClassMistake[] {
  const all = reports.flatMap(({ player, mistakes }) => mistakes.map((mistake) => ({ ...mistake, player })));
  const shared = new Map<string, ClassMistake>();
  for (const own of all.sort((a, b) => b.times - a.times)) {
    const { misconception, example } = own;
    const mistake = entry(shared, misconception, () => ({ misconception, example, times: 0, children: [] }));
    mistake.times += own.times;
    mistake.children.push(own);
  }
  return [...shared.values()].sort((a, b) => b.times - a.times || b.children.length - a.children.length);
}

/** The children's own reports are nearly all of the work, so a caller may make them beforehand. */
export function classReport(
  records: readonly ChildRecord[],
  scope: Scope,
  children = records.map((record) => childReport(record, scope)),
): ClassReport {
  const who = (fits: (child: ChildReport) => boolean) => children.filter(fits).map(({ player }) => player);
  const often = (count: 'timeout' | 'mashed') =>
    who(({ total }) => total[count] >= Math.max(ENOUGH_ANSWERS, OFTEN * asked(total)));
  return {
    children,
    answers: children.reduce((sum, { total }) => sum + asked(total), 0),
    days: [...new Set(children.flatMap(({ days }) => days))].sort((a, b) => a - b),
    tablets: new Set(children.flatMap(({ tablets }) => [...tablets])),
    groups: helpGroups(children),
    mistakes: classMistakes(children),
    goals: goalReports(children, scope),
    oftenOutOfTime: often('timeout'),
    oftenMashing: often('mashed'),
    absent: who((child) => !hasWorked(child)),
  };
}
