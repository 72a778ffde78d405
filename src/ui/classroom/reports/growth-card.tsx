import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { shown } from '../../../app/language/words';
import { topicCalled } from '../../../content/check-ups/topics';
import { groupBy } from '../../../rules/collections';
import { standardsOf } from '../../../rules/questions/skill';
import type { ChildReport } from '../../../rules/reports/child-report';
import { scoreOn, sumOf, type Growth, type Result } from '../../../rules/reports/growth';
import { Options } from '../../kit/options';
import { dayInWords } from './dates';
import './growth-card.css';
import { Card, ChildLink } from './parts';
import { Table } from './table';

/** With more standards than this, the class's table goes by domain. */
const MOST_COLUMNS = 7;

const nameOf = (topic: string) => shown(topicCalled(topic)?.name ?? topic);
const codesIn = (growths: readonly Growth[]) =>
  [...new Set(growths.flatMap(({ before }) => [...before.standards.keys()]))].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );

function Change({ before, after, unit }: { before: number; after?: number; unit: string }) {
  const trend = after === undefined || after === before ? '' : after > before ? 'rose' : 'fell';
  return (
    <td class={trend && `growth-${trend}`} data-testid="growth">
      {after === undefined ? before : `${before} → ${after}`}
      <span class="quiet">{unit}</span>
    </td>
  );
}

function Own({ growth: { before, after }, code }: { growth: Growth; code?: string }) {
  const { right, of } = scoreOn(before, code);
  return <Change before={right} after={after && scoreOn(after, code).right} unit={` ${t`of ${of}`}`} />;
}

/** Once anybody has had both, only they count, so that the two figures are of the same children. */
function Shared({ growths, code }: { growths: readonly Growth[]; code?: string }) {
  const pairs = growths.filter(({ after }) => after);
  const percent = (results: readonly (Result | undefined)[]) => {
    const { right, of } = sumOf(results.flatMap((result) => (result ? [scoreOn(result, code)] : [])));
    return of > 0 ? Math.round((100 * right) / of) : undefined;
  };
  const before = percent((pairs.length > 0 ? pairs : growths).map(({ before }) => before)) ?? 0;
  return <Change before={before} after={percent(pairs.map(({ after }) => after))} unit="%" />;
}

function GrowthCard({ children }: { children: ComponentChildren }) {
  return (
    <Card icon="menu/pencil" title={t`Check-ups`} testId="report-growth">
      {children}
      <p class="prose quiet">{t`Right answers in the first check-up, and then in the latest. This is not a standardized test, and a change of one answer may be luck.`}</p>
    </Card>
  );
}

function Topic({ growth }: { growth: Growth }) {
  const { topic, before, after } = growth;
  const days = [before.day, after?.day].flatMap((day) =>
    typeof day === 'number' ? [dayInWords(day, { month: 'short', day: 'numeric' })] : [],
  );
  const skillsOf = (code: string) =>
    topicCalled(topic)?.skills.filter((skill) => standardsOf(skill).includes(code)) ?? [];
  return (
    <Table label={nameOf(topic)}>
      <tr class="growth-total">
        <th scope="row">
          {nameOf(topic)} <span class="quiet">{days.join(' → ')}</span>
        </th>
        <Own growth={growth} />
      </tr>
      {codesIn([growth]).map((code) => (
        <tr key={code}>
          <th scope="row">
            {code}{' '}
            <span class="quiet">
              {skillsOf(code)
                .map(({ name }) => shown(name))
                .join(', ')}
            </span>
          </th>
          <Own growth={growth} code={code} />
        </tr>
      ))}
    </Table>
  );
}

export function ChildGrowth({ growth }: Pick<ChildReport, 'growth'>) {
  if (growth.length === 0) return null;
  return (
    <GrowthCard>
      {growth.map((one) => (
        <Topic key={one.topic} growth={one} />
      ))}
    </GrowthCard>
  );
}

/** One topic at a time, the latest first. */
export function ClassGrowth({ reports }: { reports: readonly ChildReport[] }) {
  const picked = useSignal('');
  const rows = reports.flatMap(({ player, growth }) => growth.map((one) => ({ ...one, player })));
  const byTopic = groupBy(rows, ({ topic }) => topic);
  const topics = [...byTopic.keys()].reverse();
  const topic = topics.find((each) => each === picked.value) ?? topics[0];
  const growths = byTopic.get(topic ?? '');
  if (!topic || !growths) return null;
  const standards = codesIn(growths);
  const domains = [...new Set(standards.map((code) => code.split('.', 2).join('.')))];
  const codes = [undefined, ...(standards.length > MOST_COLUMNS ? domains : standards)];
  return (
    <GrowthCard>
      <Options
        legend={t`Which check-up?`}
        unlabeled
        options={topics.map((value) => ({ value, content: nameOf(value) }))}
        chosen={topic}
        onChoose={(value) => (picked.value = value)}
      />
      <Table label={nameOf(topic)}>
        <tr>
          <td />
          {codes.map((code) => (
            <th key={code} scope="col">
              {code ?? t`In all`}
            </th>
          ))}
        </tr>
        <tr class="growth-total">
          <th scope="row">{t`Whole class`}</th>
          {codes.map((code) => (
            <Shared key={code} growths={growths} code={code} />
          ))}
        </tr>
        {growths.map((growth) => (
          <tr key={growth.player.id}>
            <th scope="row">
              <ChildLink player={growth.player} />
            </th>
            {codes.map((code) => (
              <Own key={code} growth={growth} code={code} />
            ))}
          </tr>
        ))}
      </Table>
    </GrowthCard>
  );
}
