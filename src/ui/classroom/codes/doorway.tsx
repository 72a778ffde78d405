// All that the game needs of codes before one is used. The rest loads when it is first shown.
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { recoverFromFailedLoad } from '../../../app/reloads';
import type { Session } from '../../../app/session';
import { currentGoal } from '../../../rules/classroom/goals';

type Views = typeof import('./views');

const views = signal<Views | null>(null);

export function CodeViews({ children }: { children(loaded: Views): ComponentChildren }) {
  useEffect(() => {
    import('./views').then((loaded) => (views.value = loaded), recoverFromFailedLoad);
  }, []);
  return <>{views.value && children(views.value)}</>;
}

/** One part of a screen that shows only while the child has a goal. */
export function GoalPart({
  part,
  session,
}: {
  part: 'GoalCard' | 'GoalTag' | 'GoalCheer';
  session: Session;
}) {
  if (!currentGoal(session.player.value.goals)) return null;
  return <CodeViews>{({ [part]: View }) => <View session={session} />}</CodeViews>;
}
