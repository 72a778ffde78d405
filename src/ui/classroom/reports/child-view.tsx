import { msg, t } from '@lingui/core/macro';
import { gradeOf } from '../../../app/classroom/names';
import { shown } from '../../../app/language/words';
import { COUNTS, subjectOf } from '../../../content/classroom/report-names';
import { childAssignments } from '../../../rules/reports/child-assignments';
import type { ChildReport, Struggle } from '../../../rules/reports/child-report';
import { hasWorked } from '../../../rules/reports/class-report';
import type { GoalReport } from '../../../rules/reports/goal-report';
import { asked, minutes, percentRight } from '../../../rules/reports/tally';
import { HeatMap } from '../../facts/heat-map';
import { Cat } from '../../kit/cat';
import { Rich } from '../../kit/rich';
import { ChildAssignmentsCard } from './child-assignments-card';
import { coverage } from './dates';
import { ChildGrowth } from './growth-card';
import { ChildSprints, SprintLines } from './sprint-card';
import { Card, FirstFew, lately, MistakeSummary, SampleMark } from './parts';
import { Standards } from './standards';
import { Undated } from './undated';
import { WeekChart } from './week-chart';

const TIMES = { operation: 'times', numbers: [] } as const;

function Totals({ total }: Pick<ChildReport, 'total'>) {
  const percent = percentRight(total);
  const figures: [name: string, figure: number][] = [
    [percent === null ? shown(COUNTS.right) : t`Right (${percent}%)`, total.right],
    [shown(COUNTS.wrong), total.wrong],
    [shown(COUNTS.timeout), total.timeout],
    [shown(COUNTS.mashed), total.mashed],
    [t`Minutes`, minutes(total)],
  ];
  return (
    <dl class="report-totals">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt class="prose">{name}</dt>
          <dd>{shown(figure)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Need(struggle: Struggle) {
  const [skill, results] = [subjectOf(struggle.skill).name, lately(struggle)];
  return (
    <p class="prose">
      <Rich text={msg`<b>${skill}:</b> lately ${results}`} />
    </p>
  );
}

function Needs({ struggles }: Pick<ChildReport, 'struggles'>) {
  if (struggles.length === 0) return null;
  return (
    <Card icon="menu/flag" title={t`Needs help with`} testId="report-needs">
      <FirstFew items={struggles} few={6}>
        {(struggle) => <Need {...struggle} />}
      </FirstFew>
    </Card>
  );
}

export function ChildView({ report, goals }: { report: ChildReport; goals: readonly GoalReport[] }) {
  const { player, total, days, tablets, struggles, mistakes } = report;
  return (
    <article class="stack report child-report" data-testid="child-report">
      <header class="report-head">
        <h2 tabIndex={-1}>
          <Cat look={player} /> <bdi>{player.name}</bdi>
          {player.grade !== null && `, ${gradeOf(player)}`}
        </h2>
        <SampleMark />
        <p class="prose quiet" data-testid="report-covers">
          {coverage(asked(total), days, tablets, hasWorked(report))}
        </p>
      </header>
      <Undated reports={[report]} />
      {asked(total) > 0 && <Totals total={total} />}
      <div class="corner-cards">
        <Needs struggles={struggles} />
        <ChildAssignmentsCard assignments={childAssignments(goals, player)} />
      </div>
      <ChildGrowth growth={report.growth} />
      {report.sprints.length > 0 && (
        <div class={asked(total) > 0 ? 'screen-only' : undefined}>
          <ChildSprints sprints={report.sprints} />
        </div>
      )}
      {asked(total) > 0 && (
        <>
          <Card icon="shared/lightbulb" title={t`Repeated mistakes`} testId="report-mistakes">
            {mistakes.length === 0 && <p class="prose quiet">{t`No mistake was repeated.`}</p>}
            <FirstFew items={mistakes} few={3}>
              {(mistake) => <MistakeSummary mistake={mistake} who={player.name} />}
            </FirstFew>
          </Card>
          <div class="corner-cards">
            <Card icon="menu/stats" title={t`Week by week`} testId="report-weeks">
              <WeekChart weeks={report.weeks} undated={report.undated} />
            </Card>
            <Card icon="shared/keypad" title={t`Times tables`} testId="report-facts">
              {report.facts.size > 0 ? (
                <HeatMap course={TIMES} facts={report.facts} label={t`Times-table facts`} />
              ) : (
                <p class="prose quiet">{t`No times-table facts on these days.`}</p>
              )}
              <SprintLines sprints={report.sprints} />
            </Card>
          </div>
          <Card
            icon="shared/plant-mastered"
            title={t`Mastery by Common Core standard`}
            testId="report-standards"
          >
            <Standards report={report} />
          </Card>
        </>
      )}
    </article>
  );
}
