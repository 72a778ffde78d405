// The reports as spreadsheets. Each has one kind of row under one header, so that it sorts and filters.
import { CATS } from '../../content/cats';
import { byStandard, misconceptionOf, subjectOf } from '../../content/classroom/report-names';
import { giveFile } from '../../platform/files';
import type { ChildReport } from '../../rules/classroom/child-report';
import { minutes, percentRight, type Tally } from '../../rules/classroom/tally';
import { DAY_MS } from '../../rules/learner/days';
import { toCsv } from '../../storage/csv';

type Row = (string | number)[];

const TALLY = ['Right', 'Wrong', 'Out of time', 'Too quick to count', 'Percent right', 'Minutes'];

function tallyCells(tally: Tally): Row {
  const { right, wrong, timeout, mashed } = tally;
  return [right, wrong, timeout, mashed, percentRight(tally) ?? '', minutes(tally)];
}

/** Three numbers, because a spreadsheet reads a date by its country's rules. */
function dayCells(day: number): Row {
  const date = new Date(day * DAY_MS);
  return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
}

const SHEETS = {
  skills: {
    header: ['Standard', 'Skill', 'Mastery', 'Needs help', ...TALLY],
    rows: (child: ChildReport) =>
      byStandard(child).map(({ id, standard, name, mastery, tally }) => [
        standard,
        name,
        percentRight(tally) === null ? 'not enough yet' : (mastery ?? ''),
        child.struggles.some(({ skill }) => skill === id) ? 'yes' : '',
        ...tallyCells(tally),
      ]),
  },
  mistakes: {
    header: ['Mistake', 'Times', 'Skill', 'Example', 'Child’s answer', 'Right answer', 'Teaching tip'],
    rows: (child: ChildReport) =>
      child.mistakes.map(({ misconception, times, example }) => {
        const { name, tip } = misconceptionOf(misconception);
        const { skill, question, chosen, rightAnswer } = example;
        return [name, times, subjectOf(skill).name, question, chosen ?? '', rightAnswer, tip];
      }),
  },
  weeks: {
    header: ['Year', 'Month', 'Monday', ...TALLY],
    rows: (child: ChildReport) =>
      child.weeks.map(({ monday, tally }) => [...dayCells(monday), ...tallyCells(tally)]),
  },
};

export type Sheet = keyof typeof SHEETS;

export function sheetText(sheet: Sheet, children: readonly ChildReport[]): string {
  const { header, rows } = SHEETS[sheet];
  const body = children.flatMap((child) => {
    // The cat tells apart two children of one name.
    const who = [child.player.name, CATS[child.player.cat - 1]?.name ?? ''];
    return rows(child).map((row) => [...who, ...row]);
  });
  return toCsv([['Child', 'Cat', ...header], ...body]);
}

export function exportSheet(sheet: Sheet, children: readonly ChildReport[]): Promise<boolean> {
  return giveFile(new File([sheetText(sheet, children)], `mimi-report-${sheet}.csv`, { type: 'text/csv' }));
}
