import { t } from '@lingui/core/macro';
import { isPlanned } from '../../../rules/goals/goals';
import type { Player } from '../../../rules/players/player';
import type { GoalReport } from '../../../rules/reports/goal-report';
import { termsInWords, workInWords } from './assignment-words';
import { Card, ChildLink, FirstFew, outOf } from './parts';

function Names({ title, players }: { title: string; players: readonly Player[] }) {
  if (players.length === 0) return null;
  return (
    <p class="prose">
      <b>{title}:</b> {players.map(({ id, name }, index) => [index > 0 && ', ', <bdi key={id}>{name}</bdi>])}
    </p>
  );
}

function Lesson({ goal, day, reached, notYet, notEntered }: GoalReport) {
  const [there, entered] = [reached.length, reached.length + notYet.length];
  return (
    <>
      <h4>
        {workInWords({ goal, day })} <span class="report-count">{t`${there} of ${entered} got there`}</span>
      </h4>
      <p class="prose quiet">{termsInWords({ goal, day })}</p>
      <Names title={t`Reached the goal`} players={reached} />
      {notYet.length > 0 && (
        <div class="report-children">
          {t`Not yet:`}
          {notYet.map(({ player, right }) => (
            <ChildLink key={player.id} player={player}>
              {outOf(right, goal.target)}
            </ChildLink>
          ))}
        </div>
      )}
      <Names
        title={isPlanned(goal) ? t`Not started` : t`Did not enter the code that day`}
        players={notEntered}
      />
    </>
  );
}

export function GoalsCard({ goals }: { goals: readonly GoalReport[] }) {
  if (goals.length === 0) return null;
  return (
    <Card icon="shared/target" title={t`Assignments`} testId="report-goals">
      <FirstFew items={goals} few={2}>
        {(lesson) => <Lesson {...lesson} />}
      </FirstFew>
    </Card>
  );
}
