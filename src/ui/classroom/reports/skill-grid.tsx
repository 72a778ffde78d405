import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { shown } from '../../../app/language/words';
import { NOT_ENOUGH, sectionsOf, type Section, type Subject } from '../../../content/classroom/report-names';
import { tablesOnPaper } from '../../../content/classroom/report-paper';
import { assignedShrine } from '../../../rules/goals/assignment';
import { gradeName } from '../../../rules/questions/grade-names';
import type { ChildReport } from '../../../rules/reports/child-report';
import type { ClassReport } from '../../../rules/reports/class-report';
import { asked, percentRight } from '../../../rules/reports/tally';
import type { Text } from '../../../rules/words/text';
import { Options } from '../../kit/options';
import { Sprite } from '../../kit/sprite';
import { PLANTS } from '../../rounds/plants';
import { Gradually } from './gradually';
import { Card, ChildLink } from './parts';

const FLAG = { sprite: 'menu/flag', word: msg`Needs help` };
const KEY = [PLANTS.learning, PLANTS.proficient, PLANTS.mastered, FLAG];

const captionOf = (topic: Text) => t`${topic}: percent right`;

function cell({ skills, struggles }: ChildReport, { id }: Subject) {
  const result = skills.get(id);
  if (!result) return <td key={id} />;
  const percent = percentRight(result.tally);
  if (percent === null) {
    return (
      <td key={id} title={shown(NOT_ENOUGH)}>
        <span aria-hidden="true">…</span>
        <span class="unseen">{shown(NOT_ENOUGH)}</span>
      </td>
    );
  }
  const stuck = struggles.some(({ skill }) => skill === id);
  const mark = stuck ? FLAG : result.mastery && PLANTS[result.mastery];
  return (
    <td key={id} data-stage={stuck ? 'stuck' : result.mastery}>
      {/* As images, because hundreds of cells then share four drawings. */}
      {mark && <Sprite name={mark.sprite} class="grid-mark" label={shown(mark.word)} />}
      {percent}%
    </td>
  );
}

const titleOf = (grade: Section['grade']) => (grade === null ? msg`Quizzes and more` : gradeName(grade));

const subjectsIn = (sections: readonly Section[]) => sections.flatMap(({ subjects }) => subjects);

function answersIn(sections: readonly Section[], reports: readonly ChildReport[]): number {
  return subjectsIn(sections)
    .flatMap(({ id }) => reports.flatMap(({ skills }) => skills.get(id) ?? []))
    .reduce((sum, { tally }) => sum + asked(tally), 0);
}

/** The sections are of one grade. */
function Table({ sections, reports }: { sections: readonly Section[]; reports: readonly ChildReport[] }) {
  const subjects = subjectsIn(sections);
  return (
    <table>
      <caption>{captionOf(titleOf(sections[0]?.grade ?? null))}</caption>
      <colgroup />
      {sections.map((section, at) => (
        <colgroup key={at} span={section.subjects.length} />
      ))}
      <thead>
        <tr>
          <th scope="col" rowSpan={2}>{t`Child`}</th>
          {sections.map((section, at) => (
            <th key={at} scope="colgroup" colSpan={section.subjects.length}>
              {shown(section.name)}
            </th>
          ))}
        </tr>
        <tr>
          {subjects.map(({ id, name }) => (
            <th key={id} scope="col">
              <span>{shown(name)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {reports.map((child) => (
          <tr key={child.player.id}>
            <th scope="row">
              <ChildLink player={child.player} />
            </th>
            {subjects.map((subject) => cell(child, subject))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What the class was asked or assigned: one grade at a time on a screen, and all of them on paper. */
export function SkillGrid({ report: { children, goals } }: { report: ClassReport }) {
  const picked = useSignal<Section['grade'] | undefined>(undefined);
  const sections = sectionsOf([
    ...children.flatMap(({ skills }) => [...skills.keys()]),
    ...goals.flatMap(({ goal }) => (assignedShrine(goal)?.from === 0 ? [] : goal.skills)),
  ]);
  const grades = [...new Set(sections.map(({ grade }) => grade))].map((grade) => {
    const own = sections.filter((section) => section.grade === grade);
    return { grade, own, answers: answersIn(own, children) };
  });
  const open =
    grades.find(({ grade }) => grade === picked.value) ??
    [...grades].sort((a, b) => b.answers - a.answers)[0];
  return (
    <Card icon="shared/plant-mastered" title={t`Children by skills`} testId="report-grid">
      <Options
        legend={t`Skills`}
        unlabeled
        options={grades.map(({ grade }) => ({
          value: grade,
          testId: `grid-${grade ?? 'quizzes'}`,
          content: shown(titleOf(grade)),
        }))}
        chosen={open?.grade}
        onChoose={(grade) => (picked.value = grade)}
      />
      <ul class="report-key prose">
        {KEY.map(({ sprite, word }) => (
          <li key={sprite}>
            <Sprite name={sprite} /> {shown(word)}
          </li>
        ))}
        <li>… {shown(NOT_ENOUGH)}</li>
      </ul>
      <div key={open?.grade} class="report-scroll">
        <Table sections={open?.own ?? []} reports={children} />
      </div>
      {/* The tables that only paper shows are most of the page, so the first paint does not wait for them. */}
      <Gradually key={children} atOnce={0}>
        {tablesOnPaper(sections).map((table, at) => {
          const askedHere = children.filter((child) => answersIn(table, [child]) > 0);
          return (
            askedHere.length > 0 && (
              <div key={at} class="print-only">
                <Table sections={table} reports={askedHere} />
              </div>
            )
          );
        })}
      </Gradually>
    </Card>
  );
}
