import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { shown } from '../../../app/language/words';
import { NOT_ENOUGH, sectionsOf, type Section, type Subject } from '../../../content/classroom/report-names';
import { tablesOnPaper } from '../../../content/classroom/report-paper';
import { UNITS } from '../../../content/skills/units';
import { assignedShrine } from '../../../rules/goals/assignment';
import { gradeName } from '../../../rules/questions/grade-names';
import type { Unit } from '../../../rules/questions/unit';
import type { ChildReport } from '../../../rules/reports/child-report';
import type { ClassReport } from '../../../rules/reports/class-report';
import { asked, percentRight } from '../../../rules/reports/tally';
import type { Text } from '../../../rules/words/text';
import { Options } from '../../kit/options';
import { Sprite } from '../../kit/sprite';
import { PLANTS } from '../../rounds/plants';
import { OnPaper } from './gradually';
import { Card, ChildLink, SampleMark } from './parts';
import { StageKey, UnitProgress } from './units';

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
      <caption>
        {captionOf(titleOf(sections[0]?.grade ?? null))} <SampleMark />
      </caption>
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

function TablesOnPaper({
  sections,
  reports,
}: {
  sections: readonly Section[];
  reports: readonly ChildReport[];
}) {
  return (
    <>
      {tablesOnPaper(sections).map((table, at) => {
        const askedHere = reports.filter((child) => answersIn(table, [child]) > 0);
        return askedHere.length > 0 && <Table key={at} sections={table} reports={askedHere} />;
      })}
    </>
  );
}

const unitsAt = (grade?: Section['grade']) => UNITS.filter((unit) => unit.grade === grade);

/** What the class was asked or assigned: one grade or unit at a time on a screen, and all of them on paper. */
export function SkillGrid({ report: { children, goals } }: { report: ClassReport }) {
  const picked = useSignal<{ grade?: Section['grade']; unit?: Unit }>({});
  const sections = sectionsOf([
    ...children.flatMap(({ skills }) => [...skills.keys()]),
    ...goals.flatMap(({ goal }) => (assignedShrine(goal)?.from === 0 ? [] : goal.skills)),
  ]);
  const grades = [...new Set(sections.map(({ grade }) => grade))].map((grade) => {
    const own = sections.filter((section) => section.grade === grade);
    return { grade, own, answers: answersIn(own, children) };
  });
  const open =
    grades.find(({ grade }) => grade === picked.value.grade) ??
    [...grades].sort((a, b) => b.answers - a.answers)[0];
  const sectionOf = (unit?: Unit) => open?.own.find(({ name }) => name === unit?.name);
  const only = sectionOf(picked.value.unit);
  return (
    <>
      <Card icon="menu/map" title={t`Progress by unit`} testId="report-units">
        <Options
          legend={t`Skills`}
          unlabeled
          options={grades.map(({ grade }) => ({
            value: grade,
            testId: `grid-${grade ?? 'quizzes'}`,
            content: shown(titleOf(grade)),
          }))}
          chosen={open?.grade}
          onChoose={(grade) => (picked.value = { grade })}
        />
        <StageKey />
        <div class="unit-rows screen-only">
          {unitsAt(open?.grade).map((unit) => {
            const section = sectionOf(unit);
            const isOpen = section !== undefined && section === only;
            return (
              <button
                key={unit.id}
                type="button"
                class="unit-row"
                aria-pressed={isOpen}
                disabled={!section}
                data-testid={`report-unit-${unit.id}`}
                onClick={() => (picked.value = { grade: unit.grade, unit: isOpen ? undefined : unit })}
              >
                <UnitProgress unit={unit} reports={children} />
              </button>
            );
          })}
        </div>
        {open?.grade !== null && (
          <p class="prose quiet screen-only">{t`Press a unit to see only its skills below.`}</p>
        )}
        <OnPaper>
          {() =>
            grades.map(
              ({ grade }) =>
                grade !== null && (
                  <div key={grade}>
                    <h4>
                      {shown(titleOf(grade))} <SampleMark />
                    </h4>
                    <div class="unit-rows">
                      {unitsAt(grade).map((unit) => (
                        <div key={unit.id} class="unit-row">
                          <UnitProgress unit={unit} reports={children} />
                        </div>
                      ))}
                    </div>
                  </div>
                ),
            )
          }
        </OnPaper>
      </Card>
      <Card icon="shared/plant-mastered" title={t`Children by skills`} testId="report-grid">
        <ul class="report-key prose">
          {KEY.map(({ sprite, word }) => (
            <li key={sprite}>
              <Sprite name={sprite} /> {shown(word)}
            </li>
          ))}
          <li>… {shown(NOT_ENOUGH)}</li>
        </ul>
        <div key={open?.grade} class="report-scroll">
          <Table sections={only ? [only] : (open?.own ?? [])} reports={children} />
        </div>
        <OnPaper>{() => <TablesOnPaper sections={sections} reports={children} />}</OnPaper>
      </Card>
    </>
  );
}
