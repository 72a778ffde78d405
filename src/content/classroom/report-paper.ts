// How much of a report goes on a sheet of paper.
import type { ChildReport } from '../../rules/reports/child-report';
import { asked } from '../../rules/reports/tally';
import { unitOf } from '../skills/units';
import { shrineGradeOf, type Section } from './report-names';

/** Two columns of these fit on Letter paper under the longest that the other cards can be. */
const ROWS = 48;
/** What fits across A4, the narrower paper, beside the children's names. */
const COLUMNS = 12;

/** The skills on a child's page: those that need help, and then those asked most. A unit's heading takes a row too. */
export function skillsOnPaper({ skills, struggles }: Pick<ChildReport, 'skills' | 'struggles'>): Set<string> {
  const needsHelp = (id: string) => Number(struggles.some(({ skill }) => skill === id));
  const ranked = [...skills].sort(
    ([a, one], [b, other]) => needsHelp(b) - needsHelp(a) || asked(other.tally) - asked(one.tally),
  );
  const kept = new Set<string>();
  const headings = new Set();
  for (const [id] of ranked) {
    headings.add(unitOf(id) ?? shrineGradeOf(id));
    if (kept.size + headings.size >= ROWS) break;
    kept.add(id);
  }
  return kept;
}

/** The class grid as tables of one grade each. A section is split only where it is wider than the paper. */
export function tablesOnPaper(sections: readonly Section[]): Section[][] {
  const tables: Section[][] = [];
  for (const section of sections)
    for (let from = 0; from < section.subjects.length; from += COLUMNS) {
      const part = { ...section, subjects: section.subjects.slice(from, from + COLUMNS) };
      const last = tables.at(-1) ?? [];
      const width = [...last, part].flatMap(({ subjects }) => subjects).length;
      if (last[0]?.grade === part.grade && width <= COLUMNS) last.push(part);
      else tables.push([part]);
    }
  return tables;
}
