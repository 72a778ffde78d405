import { t } from '@lingui/core/macro';
import { isPlanned } from '../../../rules/goals/goals';
import type { ChildAssignment } from '../../../rules/reports/child-assignments';
import { termsInWords, workInWords } from './assignment-words';
import { Card, FirstFew } from './parts';

function resultInWords({ result, right, goal }: ChildAssignment): string {
  const { target } = goal;
  if (result === 'not-entered') return isPlanned(goal) ? t`Not started` : t`Not entered that day`;
  return result === 'reached' ? t`Reached the goal` : t`Not yet: ${right} of ${target}`;
}

export function ChildAssignmentsCard({ assignments }: { assignments: readonly ChildAssignment[] }) {
  if (assignments.length === 0) return null;
  const count = (wanted: ChildAssignment['result']) =>
    assignments.filter(({ result }) => result === wanted).length;
  const [reached, notYet] = [count('reached'), count('not-yet')];
  const aside = t`${reached} reached, ${notYet} not yet`;
  return (
    <Card icon="shared/target" title={t`Assignments`} aside={aside} testId="report-assignments">
      <FirstFew items={assignments} few={3}>
        {(assignment) => (
          <>
            <h4>
              <span>{workInWords(assignment)}</span>{' '}
              <span class="report-count" data-result={assignment.result}>
                {resultInWords(assignment)}
              </span>
            </h4>
            <p class="prose quiet">{termsInWords(assignment)}</p>
          </>
        )}
      </FirstFew>
    </Card>
  );
}
