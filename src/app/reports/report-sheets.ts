// The reports as spreadsheets. Each has one kind of row under one header, so that it sorts and filters.
import { msg } from '@lingui/core/macro';
import { catName } from '../../content/cats';
import {
  byStandard,
  COUNTS,
  misconceptionOf,
  NOT_ENOUGH,
  subjectOf,
} from '../../content/classroom/report-names';
import { giveFile } from '../../platform/files';
import { isPlanned, type Goal } from '../../rules/goals/goals';
import { DAY_MS } from '../../rules/learner/days';
import { childAssignments } from '../../rules/reports/child-assignments';
import type { ChildReport } from '../../rules/reports/child-report';
import type { GoalReport } from '../../rules/reports/goal-report';
import { asked, percentRight, withMinutes, type Tally } from '../../rules/reports/tally';
import type { Text } from '../../rules/words/text';
import { toCsv } from '../../storage/csv';
import { tableNames } from '../goals/table-names';
import { shown } from '../language/words';
import { exampleInWords } from './example-words';

type Row = (Text | number)[];

const TALLY = [COUNTS.right, COUNTS.wrong, COUNTS.timeout, COUNTS.mashed, msg`Percent right`, msg`Minutes`];

function tallyCells(tally: Tally, minutes: number): Row {
  const { right, wrong, timeout, mashed } = tally;
  return [right, wrong, timeout, mashed, percentRight(tally) ?? '', minutes];
}

/** Three numbers, because a spreadsheet reads a date by its country's rules. */
function dayCells(day: number | null): Row {
  if (day === null) return ['', '', ''];
  const date = new Date(day * DAY_MS);
  return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
}

const STAGES = {
  new: msg({ message: 'new', context: 'mastery' }),
  learning: msg({ message: 'learning', context: 'mastery' }),
  proficient: msg({ message: 'proficient', context: 'mastery' }),
  mastered: msg({ message: 'mastered', context: 'mastery' }),
};
const PACES = { standard: msg`standard`, relaxed: msg`relaxed`, 'no-timer': msg`no timer` };
const RESULTS = { reached: msg`reached`, 'not-yet': msg`not yet`, 'not-entered': msg`not entered that day` };

const SHEETS = {
  skills: {
    file: msg`mimi-report-skills`,
    header: [
      msg({ message: 'Standard', context: 'Common Core' }),
      msg`Skill`,
      msg`Mastery`,
      msg`Needs help`,
      ...TALLY,
    ],
    rows: (child: ChildReport) =>
      withMinutes(byStandard(child)).map(({ id, standard, name, mastery, tally, minutes }) => [
        standard,
        name,
        percentRight(tally) === null ? NOT_ENOUGH : mastery ? STAGES[mastery] : '',
        child.struggles.some(({ skill }) => skill === id) ? msg`yes` : '',
        ...tallyCells(tally, minutes),
      ]),
  },
  mistakes: {
    file: msg`mimi-report-mistakes`,
    header: [
      msg`Mistake`,
      msg({ message: 'Times', context: 'how often' }),
      msg`Skill`,
      msg`Example`,
      msg`Child’s answer`,
      msg`Right answer`,
      msg`Teaching tip`,
    ],
    rows: (child: ChildReport) =>
      child.mistakes.map(({ misconception, times, example }) => {
        const { name, tip } = misconceptionOf(misconception);
        const { question, chosen, rightAnswer } = exampleInWords(example);
        return [name, times, subjectOf(example.skill).name, question, chosen, rightAnswer, tip];
      }),
  },
  weeks: {
    file: msg`mimi-report-weeks`,
    header: [msg`Year`, msg`Month`, msg`Monday`, ...TALLY],
    rows: (child: ChildReport) =>
      withMinutes([...child.weeks, { monday: null, tally: child.undated.tally }])
        .filter(({ tally }) => asked(tally) > 0)
        .map(({ monday, tally, minutes }) => [...dayCells(monday), ...tallyCells(tally, minutes)]),
  },
  assignments: {
    file: msg`mimi-report-assignments`,
    header: [
      msg`Year`,
      msg`Month`,
      msg`Day`,
      msg`Code`,
      msg`Skills`,
      msg`Tables`,
      msg`Level`,
      msg`Pace`,
      msg`Goal`,
      msg`Right toward the goal`,
      msg`Result`,
    ],
    rows: (child: ChildReport, { goals, gameWorkName }: Exported) =>
      childAssignments(goals, child.player).map(({ goal, day, result, right }) => [
        ...dayCells(day),
        isPlanned(goal) ? msg`In the plan` : goal.code,
        gameWorkName?.(goal) ?? goal.skills.map((id) => shown(subjectOf(id).name)).join(' · '),
        tableNames(goal.tables),
        goal.level ?? msg`adaptive`,
        goal.pace ? PACES[goal.pace] : msg`child’s own`,
        goal.target,
        result === 'not-entered' ? '' : right,
        isPlanned(goal) && result === 'not-entered' ? msg`Not started` : RESULTS[result],
      ]),
  },
};

export type Sheet = keyof typeof SHEETS;

/** A class report, perhaps with only some of its children. */
export interface Exported {
  children: readonly ChildReport[];
  goals: readonly GoalReport[];
  /** Names a plan's work that a game of its own asks. */
  gameWorkName?(goal: Goal): string | undefined;
}

export function sheetText(sheet: Sheet, report: Exported): string {
  const { header, rows } = SHEETS[sheet];
  const body = report.children.flatMap((child) => {
    // The cat tells apart two children of one name.
    const who = [child.player.name, catName(child.player.cat)];
    return rows(child, report).map((row) => [...who, ...row]);
  });
  const table: Row[] = [[msg`Child`, msg`Cat`, ...header], ...body];
  return toCsv(table.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : shown(cell)))));
}

export function exportSheet(sheet: Sheet, report: Exported, isSample = false): Promise<boolean> {
  const file = shown(SHEETS[sheet].file);
  const name = `${isSample ? shown(msg`sample-${file}`) : file}.csv`;
  return giveFile(new File([sheetText(sheet, report)], name, { type: 'text/csv' }));
}
