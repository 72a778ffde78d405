import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'preact/hooks';
import { awaitsCheer, goalOf } from '../../app/goals/goals';
import { screen } from '../../app/navigation/navigation';
import type { Session } from '../../app/players/session';
import { Sprite } from '../kit/sprite';
import { toast } from '../kit/toast';
import { GoalBar } from './goal-bar';

/** Beside the questions. In a battle the clock is running, so a passing word comes before the real cheer. */
export function GoalTag({ session, pending }: { session: Session; pending?: boolean }) {
  const shown = useRef(goalOf(session));
  const goal = pending ? shown.current : (shown.current = goalOf(session));
  const justReached = awaitsCheer(goal) && screen.value === 'battle';
  useEffect(() => void (justReached && toast('shared/medal', t`You reached your goal!`)), [justReached]);
  if (!goal) return null;
  return (
    <p class="goal-tag">
      <Sprite name={goal.reached ? 'shared/medal' : 'shared/target'} label={t`Goal`} />
      <GoalBar goal={goal} />
    </p>
  );
}
