import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { watchTablets, type Tablet } from '../../../app/camera/collection';
import { createReceiver } from '../../../app/camera/receive';
import { namesApart } from '../../../app/classroom/names';
import { shown } from '../../../app/language/words';
import { roster } from '../../../app/players/roster';
import { playSound } from '../../../app/sound/sounds';
import type { SchoolClass } from '../../../rules/camera/classes';
import { allOf } from '../../../rules/words/lists';
import { useClass } from '../../camera/class-picker';
import { Scanner } from '../../camera/viewfinder';
import { announce } from '../../kit/announcer';
import { Button } from '../../kit/button';
import { useLatest } from '../../kit/hooks';
import { Notice } from '../../kit/notice';
import { Sprite } from '../../kit/sprite';
import { STORAGE_PROBLEMS } from '../../saves/problems';
import { Card } from '../card';
import './collect.css';
import { HandOutDialog } from './hand-out-dialog';

const ICONS = { in: 'menu/check', partly: 'menu/warning', missing: 'shared/timer' };

function describeGaps({ gaps, lacksGames }: Tablet, names: Map<string, string>): string[] {
  const lines = gaps.map(({ player, answers }) => {
    const name = names.get(player.id) ?? '';
    return t`${name}: ${plural(answers, { one: '# answer has', other: '# answers have' })} not arrived.`;
  });
  return lacksGames ? [...lines, t`Its games and villages have not arrived.`] : lines;
}

function Tablets({ tablets, onAsk }: { tablets: Tablet[]; onAsk(): void }) {
  const names = namesApart(roster.value?.players ?? []);
  const statuses = { in: t`Handed in`, partly: t`Partly in`, missing: t`Not yet` };
  const waiting = tablets.filter(({ status }) => status !== 'in').map(({ name }) => name);
  const [count, which] = [waiting.length, allOf(waiting)];
  return (
    <div class="stack">
      <h2 data-testid="still-missing">
        {tablets.length === 0
          ? t`No tablet has handed in yet.`
          : count === 0
            ? t`Every tablet is in.`
            : t`Still missing: ${plural(count, { one: 'tablet', other: 'tablets' })} ${which}`}
      </h2>
      {tablets.some((tablet) => describeGaps(tablet, names).length > 0) && (
        <>
          <p class="prose">{t`Keep the tablet in view, and switch on Older work first if it offers that. If a gap stays, ask for it.`}</p>
          <Button icon="menu/code" testId="ask-for-gap" onPress={onAsk}>{t`Ask for what is missing`}</Button>
        </>
      )}
      <ul class="collect-tablets">
        {tablets.map((tablet) => {
          const { device, name, status, children } = tablet;
          return (
            <li key={device ?? name} data-testid="collected-tablet" data-status={status}>
              <b>{t`Tablet ${name}`}</b>
              <span>
                <Sprite name={ICONS[status]} /> {statuses[status]}
              </span>
              <bdi class="quiet">{shown(allOf(children.map(({ id }) => names.get(id) ?? '')))}</bdi>
              {describeGaps(tablet, names).map((line) => (
                <p key={line} data-testid="gap">
                  {line}
                </p>
              ))}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function CollectPage() {
  const { chosen, picker } = useClass();
  const tablets = useSignal<Tablet[] | 'failed' | null>(null);
  const handingOut = useSignal<'all' | 'gaps' | null>(null);
  const list = useMemo(watchTablets, []);
  const onPage = useLatest(chosen);
  const refresh = async (of: SchoolClass, changed?: string[]) => {
    const listed = await list(of, changed).catch(() => null);
    if (of.id === onPage.current?.id) tablets.value = listed ?? 'failed';
    return listed ?? [];
  };
  useEffect(() => void (chosen && refresh(chosen)), [chosen?.id]);

  const receiver = useMemo(
    () =>
      createReceiver(['hand-in'], async (arrival) => {
        if (arrival.kind !== 'hand-in') return;
        const listed = await refresh(arrival.from, arrival.cards);
        const { name, status } = listed.find(({ device }) => device === arrival.device) ?? {};
        playSound(status === 'in' ? 'streak' : 'notch');
        if (name) announce(status === 'in' ? t`Tablet ${name} is in.` : t`Tablet ${name} is partly in.`);
      }),
    [],
  );

  if (!chosen)
    return (
      <Card icon="menu/camera" title={t`Collect`}>
        <p class="prose">{t`Tablets hand in their work by showing codes to this device’s camera. First give them a class file, or pair them, under Setup.`}</p>
      </Card>
    );
  return (
    <>
      {picker}
      <div class="camera-sides">
        <div class="stack collect-camera">
          {!handingOut.value && <Scanner receiver={receiver} />}
          <p class="prose">{t`On each tablet, tap Hand in and hold it up to this camera until the chime.`}</p>
          <Button
            icon="menu/code"
            testId="hand-out"
            onPress={() => (handingOut.value = 'all')}
          >{t`Hand out`}</Button>
        </div>
        {tablets.value === 'failed' && <Notice>{shown(STORAGE_PROBLEMS.unavailable)}</Notice>}
        {Array.isArray(tablets.value) && (
          <Tablets tablets={tablets.value} onAsk={() => (handingOut.value = 'gaps')} />
        )}
      </div>
      {handingOut.value && (
        <HandOutDialog
          to={chosen}
          asksForGaps={handingOut.value === 'gaps'}
          onClose={() => (handingOut.value = null)}
        />
      )}
    </>
  );
}
