import { t } from '@lingui/core/macro';
import { shown } from '../../../app/language/words';
import { subjectOf } from '../../../content/classroom/report-names';
import type { Player } from '../../../rules/players/player';
import { codesInShort } from '../../../rules/questions/standards';
import {
  hasWorked,
  type ClassMistake,
  type ClassReport,
  type HelpGroup,
} from '../../../rules/reports/class-report';
import { PlanHelp } from '../plans/plan-help';
import { coverage } from './dates';
import { GoalsCard } from './goals-card';
import { ClassGrowth } from './growth-card';
import { Card, ChildLink, FirstFew, lately, MistakeSummary, SampleMark, timesInWords } from './parts';
import { SkillGrid } from './skill-grid';
import { ClassSprints } from './sprint-card';
import { Undated } from './undated';

const NAMED = 3;

function Group({ skill, children }: HelpGroup) {
  const { name, standards } = subjectOf(skill);
  return (
    <>
      <h4>
        {shown(name)} <span class="quiet prose">{codesInShort(standards)}</span>
      </h4>
      <div class="report-children">
        {children.map((child) => (
          <ChildLink key={child.player.id} player={child.player}>
            {lately(child)}
          </ChildLink>
        ))}
      </div>
      <PlanHelp skill={skill} players={children.map(({ player }) => player)} />
    </>
  );
}

function SharedMistake({ mistake }: { mistake: ClassMistake }) {
  const { children } = mistake;
  const rest = children.length - NAMED;
  return (
    <>
      <MistakeSummary mistake={mistake} who={children[0]?.player.name ?? ''} />
      <div class="report-children">
        {children.slice(0, NAMED).map(({ player, times }) => (
          <ChildLink key={player.id} player={player}>
            {timesInWords(times)}
          </ChildLink>
        ))}
        {rest > 0 && <span class="quiet prose">{t`and ${rest} more`}</span>}
      </div>
    </>
  );
}

function WorthALook({ report }: { report: ClassReport }) {
  const concerns: [title: string, advice: string, players: Player[]][] = [
    [t`Often out of time`, t`A slower pace may help.`, report.oftenOutOfTime],
    [t`Often too quick to have read`, t`Those answers are left out.`, report.oftenMashing],
    [t`No answers on these days`, t`They may be on another tablet.`, report.absent],
  ];
  const raised = concerns.filter(([, , players]) => players.length > 0);
  if (raised.length === 0) return null;
  return (
    <Card icon="shared/timer" title={t`Worth a look`} testId="report-notes">
      <div class="corner-cards">
        {raised.map(([title, advice, players]) => (
          <div key={title}>
            <h4>{title}</h4>
            <p class="prose quiet">{advice}</p>
            <div class="report-children">
              {players.map((player) => (
                <ChildLink key={player.id} player={player} />
              ))}
            </div>
          </div>
        ))}
      </div>
    </Card>
  );
}

export function ClassView({ report }: { report: ClassReport }) {
  const { answers, days, tablets, groups, mistakes } = report;
  const worked = report.children.some(hasWorked);
  return (
    <article class="stack report" data-testid="class-report">
      <header class="report-head">
        <h2 tabIndex={-1}>{t`Class report`}</h2>
        <SampleMark />
        <p class="prose quiet" role="status" data-testid="report-covers">
          {coverage(answers, days, tablets, worked)}
        </p>
      </header>
      <Undated reports={report.children} />
      {answers > 0 && (
        <div class="corner-cards">
          <Card icon="menu/flag" title={t`Who needs help`} testId="report-help">
            <p class="prose quiet">
              {groups.length > 0
                ? t`How many of their latest answers were right.`
                : t`Nobody is stuck on a skill.`}
            </p>
            <FirstFew items={groups} few={6}>
              {(group) => <Group {...group} />}
            </FirstFew>
          </Card>
          <Card icon="shared/lightbulb" title={t`Commonest mistakes`} testId="report-mistakes">
            {mistakes.length === 0 && <p class="prose quiet">{t`Nobody has repeated a mistake.`}</p>}
            <FirstFew items={mistakes} few={3}>
              {(mistake) => <SharedMistake mistake={mistake} />}
            </FirstFew>
          </Card>
        </div>
      )}
      {worked ? (
        <WorthALook report={report} />
      ) : (
        <p class="prose">{t`If the children played on other tablets, bring in their work under Collect, or open their backups under Backups.`}</p>
      )}
      <GoalsCard goals={report.goals} />
      <ClassGrowth reports={report.children} />
      {answers > 0 && <SkillGrid report={report} />}
      <ClassSprints reports={report.children} />
    </article>
  );
}
