import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { shown } from '../../../app/language/words';
import { courseName } from '../../../content/sprint/names';
import { groupBy } from '../../../rules/collections';
import type { ChildReport } from '../../../rules/reports/child-report';
import { figureOf, type SprintRow } from '../../../rules/reports/sprint-report';
import { Options } from '../../kit/options';
import { dayInWords } from './dates';
import { Card, ChildLink } from './parts';
import './sprint-card.css';
import { Table } from './table';

const MOST_WEEKS = 6;

function nameOf({ course }: SprintRow): string {
  const name = shown(courseName(course));
  return course.timed ? name : t`${name}, no clock`;
}

/** A bar compares a week with the row's own best, and never with another child's. */
function Weeks({ rows }: { rows: readonly (SprintRow & { head: ComponentChildren })[] }) {
  const all = [...new Set(rows.flatMap(({ weeks }) => [...weeks.keys()]))].sort((a, b) => a - b);
  const mondays = all.slice(-MOST_WEEKS);
  const cells = ({ course, weeks }: SprintRow) => {
    const figures = mondays.map((monday) => weeks.get(monday)).map((week) => week && figureOf(course, week));
    const highest = Math.max(1, ...figures.map((figure) => figure ?? 0));
    return figures.map((figure, at) => (
      <td key={at} style={{ backgroundSize: `70% ${(80 * (figure ?? 0)) / highest}%` }}>
        {figure === undefined ? '–' : course.timed ? figure : `${figure}%`}
      </td>
    ));
  };
  return (
    <>
      <p class="prose quiet">
        {rows.some(({ course }) => course.timed) && t`Facts right in a minute, as each week’s average.`}{' '}
        {rows.some(({ course }) => !course.timed) && t`With no clock, it is the percent right.`}
      </p>
      <Table label={t`Week by week`}>
        <tr>
          <th scope="col">{t`Week of`}</th>
          {mondays.map((monday) => (
            <th key={monday} scope="col">
              {dayInWords(monday, { month: 'short', day: 'numeric' })}
            </th>
          ))}
        </tr>
        {rows.map((row, at) => (
          <tr key={at}>
            <th scope="row">{row.head}</th>
            {cells(row)}
          </tr>
        ))}
      </Table>
      {all.length > mondays.length && (
        <p class="prose quiet screen-only">{t`Pick dates to see earlier weeks.`}</p>
      )}
    </>
  );
}

/** On paper a child has one page, with room for only the two kinds that they ran in most weeks. */
export function SprintLines({ sprints }: Pick<ChildReport, 'sprints'>) {
  const lines = [...sprints]
    .sort((a, b) => b.weeks.size - a.weeks.size)
    .slice(0, 2)
    .map((row) => {
      const weeks = [...row.weeks].sort(([a], [b]) => a - b).slice(-MOST_WEEKS);
      const [name, figures] = [nameOf(row), weeks.map(([, week]) => figureOf(row.course, week)).join(', ')];
      return (
        <li key={row.id}>
          {row.course.timed ? t`${name}: ${figures} a minute` : t`${name}: ${figures}% right`}
        </li>
      );
    });
  return lines.length > 0 ? (
    <ul class="print-only sprint-lines">
      <li>{t`Sprint, week by week`}</li>
      {lines}
    </ul>
  ) : null;
}

export function ChildSprints({ sprints }: Pick<ChildReport, 'sprints'>) {
  return (
    <Card icon="shared/run" title={t`Sprint`} testId="report-sprints">
      <Weeks rows={sprints.map((row) => ({ ...row, head: nameOf(row) }))} />
    </Card>
  );
}

/** One kind of Sprint at a time, with the children by name. */
export function ClassSprints({ reports }: { reports: readonly ChildReport[] }) {
  const picked = useSignal('');
  const rows = reports.flatMap(({ player, sprints }) =>
    sprints.map((row) => ({ ...row, head: <ChildLink player={player} /> })),
  );
  const kinds = [...groupBy(rows, ({ id }) => id).values()].sort((a, b) => b.length - a.length);
  const chosen = kinds.find(([row]) => row?.id === picked.value) ?? kinds[0];
  const [first] = chosen ?? [];
  if (!chosen || !first) return null;
  return (
    <Card icon="shared/run" title={t`Sprint`} aside={nameOf(first)} testId="report-sprints">
      <Options
        legend={t`Which facts?`}
        unlabeled
        options={kinds
          .flatMap((kind) => kind.slice(0, 1))
          .map((row) => ({ value: row.id, content: nameOf(row) }))}
        chosen={first.id}
        onChoose={(id) => (picked.value = id)}
      />
      <Weeks rows={chosen} />
    </Card>
  );
}
