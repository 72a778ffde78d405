import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { awaitsCheer, goalOf } from '../../../app/classroom/goals';
import { screen } from '../../../app/navigation';
import type { Session } from '../../../app/session';
import { Button } from '../../kit/button';
import { Sprite } from '../../kit/sprite';
import { toast } from '../../kit/toast';
import { GoalBar } from './goal-bar';
import { GoalCheer } from './goal-cheer';
import { GoalDialog } from './goal-dialog';

/** On the title. */
export function GoalCard({ session }: { session: Session }) {
  const open = useSignal(false);
  const goal = goalOf(session);
  if (!goal) return null;
  return (
    <>
      <Button
        icon={goal.reachedAt ? 'shared/medal' : 'shared/target'}
        class="goal-card"
        testId="open-goal"
        onPress={() => (open.value = true)}
      >
        Goal <GoalBar goal={goal} />
      </Button>
      <GoalCheer session={session} />
      {open.value && <GoalDialog session={session} onClose={() => (open.value = false)} />}
    </>
  );
}

/** Beside the questions. In a battle the clock is running, so a passing word comes before the real cheer. */
export function GoalTag({ session }: { session: Session }) {
  const goal = goalOf(session);
  const justReached = awaitsCheer(goal) && screen.value === 'battle';
  useEffect(() => void (justReached && toast('shared/medal', 'You reached your goal!')), [justReached]);
  if (!goal) return null;
  return (
    <p class="goal-tag">
      <Sprite name={goal.reachedAt ? 'shared/medal' : 'shared/target'} label="Goal" />
      <GoalBar goal={goal} />
    </p>
  );
}
