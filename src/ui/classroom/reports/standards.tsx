import { t } from '@lingui/core/macro';
import { shown } from '../../../app/language/words';
import { NOT_ENOUGH, sectionsOf, type Section, type Subject } from '../../../content/classroom/report-names';
import { skillsOnPaper } from '../../../content/classroom/report-paper';
import { gradeName } from '../../../rules/questions/grade-names';
import { codesInShort } from '../../../rules/questions/standards';
import type { ChildReport } from '../../../rules/reports/child-report';
import { percentRight, type Tally } from '../../../rules/reports/tally';
import { Sprite } from '../../kit/sprite';
import { PLANTS } from '../../rounds/plants';
import { outOf } from './parts';

const outOfTime = ({ timeout }: Tally) => t`${timeout} out of time`;

const headingOf = ({ grade, name }: Section) =>
  grade === null ? shown(name) : `${shown(gradeName(grade))} · ${shown(name)}`;

export function Standards({ report }: { report: ChildReport }) {
  const onPaper = skillsOnPaper(report);
  const rest = report.skills.size - onPaper.size;
  const classOf = (...subjects: Subject[]) =>
    subjects.some(({ id }) => onPaper.has(id)) ? undefined : 'screen-only';

  const row = (subject: Subject) => {
    const { id, name, standards } = subject;
    const result = report.skills.get(id);
    if (!result) return null;
    const { mastery, tally } = result;
    return (
      <li key={id} class={classOf(subject)} data-stage={mastery} data-testid={`standard-${id}`}>
        <span>
          <b>{codesInShort(standards)}</b> {shown(name)}
        </span>{' '}
        <span>
          {mastery && (
            <b>
              <Sprite name={PLANTS[mastery].sprite} /> {shown(PLANTS[mastery].word)},{' '}
            </b>
          )}
          {percentRight(tally) === null ? shown(NOT_ENOUGH) : outOf(tally.right, tally.right + tally.wrong)}
          {tally.timeout > 0 && `, ${outOfTime(tally)}`}
        </span>
      </li>
    );
  };
  return (
    <>
      <div class="standards prose">
        {sectionsOf(report.skills.keys()).map((section) => (
          <div key={headingOf(section)} class={classOf(...section.subjects)}>
            <h4>{headingOf(section)}</h4>
            <ul>{section.subjects.map(row)}</ul>
          </div>
        ))}
      </div>
      {rest > 0 && <p class="print-only quiet report-rest">{t`And ${rest} more. Export lists them all.`}</p>}
    </>
  );
}
