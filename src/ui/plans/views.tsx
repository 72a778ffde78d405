// What a child sees of the plans.
import { t } from '@lingui/core/macro';
import { effect } from '@preact/signals';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { shown } from '../../app/language/words';
import { screen } from '../../app/navigation/navigation';
import { planKeeper, turnedAway } from '../../app/plans/locks';
import type { Session } from '../../app/players/session';
import { currentGoal, isPlanned } from '../../rules/goals/goals';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import { TitleScreen } from '../title/title-screen';
import { loadKinds } from './kinds';
import './locked.css';
import { keeper, openToday } from './today';

planKeeper.value = keeper;

export function PlannedTitle({ session }: { session: Session }) {
  useLayoutEffect(() => {
    loadKinds();
    return effect(() => keeper.follow(session));
  }, [session]);
  return <TitleScreen session={session} onToday={() => openToday(session)} />;
}

export function Locked({ session }: { session: Session }) {
  const close = () => (turnedAway.value = null);
  useEffect(() => close, [session]);
  const game = turnedAway.value;
  if (!game) return null;

  const waits = keeper.lockOn(session, game.id) === 'after-work';
  const goal = currentGoal(session.player.value.goals);
  const goToday = () => {
    close();
    openToday(session);
  };
  const action =
    waits && screen.value === 'title' ? (
      <Button icon="shared/backpack" main testId="go-to-work" onPress={goToday}>{t`Today`}</Button>
    ) : (
      <Button icon="menu/check" main testId="next" onPress={close}>{t`OK`}</Button>
    );
  return (
    <Dialog title={shown(game.name)} icon="shared/lock" onClose={close} actions={action}>
      <div class="locked-game" data-testid="locked" data-lock={waits ? 'after-work' : 'shut'}>
        <Sprite name="shared/mimi" class="" />
        <div class="stack">
          <h3>{waits ? t`This opens after today’s work.` : t`This is resting for now.`}</h3>
          <p class="prose">
            {!waits
              ? t`Your teacher will open it another day. All that you have here is safe.`
              : goal && !isPlanned(goal)
                ? t`First reach the goal of your code. Then tap Today for your teacher’s work.`
                : t`Tap Today, and come back when you are done!`}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
