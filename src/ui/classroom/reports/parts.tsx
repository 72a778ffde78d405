// What the class report and the child report both show.
import { msg, plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { createContext, type ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { shown } from '../../../app/language/words';
import { exampleInWords } from '../../../app/reports/example-words';
import { misconceptionOf } from '../../../content/classroom/report-names';
import type { Player } from '../../../rules/players/player';
import type { Mistake, Struggle } from '../../../rules/reports/child-report';
import { Button } from '../../kit/button';
import { Cat } from '../../kit/cat';
import { Rich } from '../../kit/rich';
import { Sprite } from '../../kit/sprite';
import { ExampleView } from './example';

export const outOf = (done: number, target: number) => t`${done} of ${target}`;

export const timesInWords = (times: number) => t`${plural(times, { one: '# time', other: '# times' })}`;

/** "6 of 10, same mistake". */
export function lately({ right, of, sameMistake, aboveGrade }: Struggle): string {
  return [outOf(right, of), sameMistake && t`same mistake`, aboveGrade && t`above grade`]
    .filter(Boolean)
    .join(', ');
}

/** Opens the report of the child with this id. */
export const OpenChild = createContext<(id: string) => void>(() => {});

/** True in the sample class's reports, where nothing may be read from the real class or written to it. */
export const InSample = createContext(false);

/** For every heading that can come to the top of a printed page. */
export function SampleMark() {
  return <>{useContext(InSample) && <b class="report-count">{t`Sample class`}</b>}</>;
}

export function ChildLink({ player, children }: { player: Player; children?: ComponentChildren }) {
  const open = useContext(OpenChild);
  return (
    <button type="button" class="report-child" data-testid="report-child" onClick={() => open(player.id)}>
      <Cat look={player} />
      <bdi>{player.name}</bdi> {children && <span class="quiet">{children}</span>}
    </button>
  );
}

interface CardProps {
  icon: string;
  title: string;
  /** A figure beside the title. */
  aside?: string;
  testId: string;
  children: ComponentChildren;
}

export function Card({ icon, title, aside, testId, children }: CardProps) {
  return (
    <section class={`corner-card stack report-card ${testId}`} data-testid={testId}>
      <h3>
        <Sprite name={icon} /> {title} {aside && <span class="report-aside prose quiet">{aside}</span>}
      </h3>
      {children}
    </section>
  );
}

interface FewProps<Item> {
  items: readonly Item[];
  few: number;
  children(item: Item): ComponentChildren;
}

/** The start of a list, and the rest on request. */
export function FirstFew<Item>({ items, few, children: show }: FewProps<Item>) {
  const all = useSignal(false);
  const rest = items.length - few;
  return (
    <>
      <ul class="report-list">
        {items.slice(0, all.value ? undefined : few).map((item, index) => (
          <li key={index} class={index < few ? undefined : 'opened'}>
            {show(item)}
          </li>
        ))}
      </ul>
      {rest > 0 && (
        <Button icon={all.value ? 'menu/close' : 'menu/plus'} onPress={() => (all.value = !all.value)}>
          {all.value ? t`Show fewer` : t`Show ${rest} more`}
        </Button>
      )}
      {rest > 0 && (
        <p class={`print-only quiet report-rest ${all.value ? 'opened' : ''}`}>{t`And ${rest} more.`}</p>
      )}
    </>
  );
}

export function MistakeSummary({ mistake, who }: { mistake: Mistake; who: string }) {
  const { name, tip } = misconceptionOf(mistake.misconception);
  const { question, chosen, rightAnswer } = exampleInWords(mistake.example);
  const { example } = mistake.example;
  return (
    <>
      <h4>
        {shown(name)} <span class="report-count">{timesInWords(mistake.times)}</span>
      </h4>
      <p class="prose report-example">
        <bdi>{question}</bdi>{' '}
        <span>
          <Rich
            text={msg`<child/> said <b>${chosen}</b>. The answer is <b>${rightAnswer}</b>.`}
            parts={{ child: <bdi>{who}</bdi> }}
          />
        </span>
      </p>
      {example && <ExampleView example={example} />}
      <p class="prose report-tip">
        <Sprite name="shared/lightbulb" label={t`Tip:`} /> {shown(tip)}
      </p>
    </>
  );
}
