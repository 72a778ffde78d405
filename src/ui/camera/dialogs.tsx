// What a child opens, with no PIN.
import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { offeredClasses, setTabletNumber } from '../../app/camera/classes';
import { createReceiver, type Arrival } from '../../app/camera/receive';
import { handIn } from '../../app/camera/send';
import { cameraDialog, tabletNumber } from '../../app/camera/tablet';
import { now } from '../../app/days/clock';
import { shownDate } from '../../app/language/words';
import { screen } from '../../app/navigation/navigation';
import { session } from '../../app/players/current';
import { showRestored } from '../../app/players/players';
import type { Session } from '../../app/players/session';
import { playSound } from '../../app/sound/sounds';
import { homeElsewhere } from '../../rules/camera/homes';
import { Button } from '../kit/button';
import { Cat } from '../kit/cat';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import { Toggle } from '../kit/toggle';
import { useClass } from './class-picker';
import { MoveOut } from './move-out';
import { NumberField } from './number-field';
import { Stream, useMade } from './stream';
import { Scanner } from './viewfinder';

const close = () => void (cameraDialog.value = null);

/** A tablet that was set up by a class file asks once for the number on its case. After that, only Setup changes it. */
function WhichTablet() {
  const isAsked = useMemo(() => tabletNumber.peek() === null, []);
  const most = Math.max(0, ...offeredClasses.value.map(({ tablets }) => tablets));
  if (!isAsked || most === 0) return null;
  return (
    <NumberField
      label={t`Which number is on this tablet?`}
      value={tabletNumber.value ?? 0}
      most={most}
      testId="which-tablet"
      onChange={(number) => setTabletNumber(number || null)}
    />
  );
}

function HandIn() {
  const { chosen, picker } = useClass();
  const olderFirst = useSignal(false);
  const streams = useMade(() => (chosen ? handIn(chosen) : null), [chosen?.id, tabletNumber.value]);
  if (!chosen)
    return (
      <Dialog title={t`Hand in`} icon="menu/code" onClose={close}>
        <p class="prose">{t`This tablet is not in a class yet. A teacher can add it with a class file, or pair it under Setup.`}</p>
      </Dialog>
    );
  return (
    <Dialog title={t`Hand in`} icon="menu/code" class="camera-dialog" onClose={close}>
      <Stream streams={streams} olderFirst={olderFirst.value}>
        <p class="prose">{t`Hold this up to your teacher’s camera until you hear the chime.`}</p>
        {picker}
        <WhichTablet />
        {Array.isArray(streams) && streams.length > 1 && (
          <Toggle
            icon="menu/history"
            label={t`Older work first`}
            testId="older-first"
            on={olderFirst.value}
            onChange={(on) => (olderFirst.value = on)}
          />
        )}
      </Stream>
    </Dialog>
  );
}

function Arrived({ arrival }: { arrival: Arrival }) {
  const player = arrival.kind === 'move' ? arrival.player : undefined;
  const [name, date] = [player?.name ?? '', shownDate(now(), { dateStyle: 'full' })];
  const done = <Button icon="menu/check" main testId="scan-done" onPress={close}>{t`Done`}</Button>;
  return (
    <Dialog title={t`It has arrived!`} icon="menu/check" onClose={close} actions={done}>
      <div class="camera-arrived" data-testid="arrived">
        {player ? <Cat look={player} /> : <Sprite name="menu/apple" />}
        <p class="prose">
          {player
            ? t`${name} is on this tablet now, with the village and all the games.`
            : t`This tablet is up to date.`}
        </p>
      </div>
      {arrival.kind === 'hand-out' && <WhichTablet />}
      {arrival.kind === 'hand-out' && arrival.clockWasWrong && (
        <p class="prose quiet">{t`This tablet’s clock is wrong. The game now goes by the teacher’s date: ${date}.`}</p>
      )}
    </Dialog>
  );
}

function Move({ child, scanner }: { child: Session; scanner: ComponentChildren }) {
  const home = homeElsewhere(child.player.value, tabletNumber.value);
  const isComing = useSignal(home !== null);
  const turn = (
    <Button
      icon={isComing.value ? 'menu/code' : 'menu/camera'}
      testId="move-other-way"
      onPress={() => (isComing.value = !isComing.value)}
    >
      {isComing.value ? t`Move to another tablet` : t`Move to this tablet`}
    </Button>
  );
  return (
    <Dialog
      title={t({ message: 'Move', context: 'to another tablet' })}
      icon={child.player.value}
      class="camera-dialog"
      onClose={close}
    >
      {isComing.value ? (
        <div class="camera-sides">
          {scanner}
          <div class="stack">
            {home !== null && <p class="prose">{t`Your village is on tablet ${home}.`}</p>}
            <p class="prose">{t`Sign in there and tap Move. Point this camera at its code.`}</p>
            <Button
              icon="menu/play"
              main
              testId="play-on-here"
              onPress={close}
            >{t`Play here without it`}</Button>
            {turn}
          </div>
        </div>
      ) : (
        <MoveOut session={child}>{turn}</MoveOut>
      )}
    </Dialog>
  );
}

export function CameraDialog() {
  const arrival = useSignal<Arrival | null>(null);
  const receiver = useMemo(
    () =>
      createReceiver(['hand-out', 'move'], async (arrived) => {
        playSound('streak');
        arrival.value = arrived;
        await showRestored();
      }),
    [],
  );
  const child = session.value;
  // A child's codes do not stay up for the next child.
  const isLeft = !arrival.value && screen.value !== (cameraDialog.value === 'move' ? 'title' : 'players');
  useEffect(() => void (isLeft && close()), [isLeft]);

  if (arrival.value) return <Arrived arrival={arrival.value} />;
  if (cameraDialog.value === 'hand-in') return <HandIn />;
  if (child) return <Move child={child} scanner={<Scanner receiver={receiver} />} />;
  return (
    <Dialog title={t`Scan`} icon="menu/camera" class="camera-dialog" onClose={close}>
      <div class="camera-sides">
        <Scanner receiver={receiver} />
        <p class="prose">{t`Point the camera at your teacher’s code, or at the Move code on another tablet.`}</p>
      </div>
    </Dialog>
  );
}
