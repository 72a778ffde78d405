import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { goalOf, leaveGoal } from '../../app/goals/goals';
import { hasPlans, isOpenTo } from '../../app/plans/locks';
import type { Session } from '../../app/players/session';
import { PRACTICE } from '../../games/practice';
import { assignedShrine } from '../../rules/goals/assignment';
import { isPlanned } from '../../rules/goals/goals';
import { openGame } from '../games/open-game';
import { openShrine } from '../games/open-shrine';
import { AreYouSure } from '../kit/are-you-sure';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { kindOf, workName } from '../plans/wording';
import { GoalBar } from './goal-bar';
import { skillNames } from './wording';

const loadGoalPractice = async () => {
  const { Screens, enterGoal } = await import('../practice/screens');
  return { Screens, enter: enterGoal };
};

export function GoalDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const leaving = useSignal(false);
  const goal = goalOf(session);
  if (!goal) return null;

  const leave = () => {
    onClose();
    leaveGoal(session);
  };
  if (leaving.value)
    return (
      <AreYouSure
        title={t`Leave your goal?`}
        icon="shared/door"
        keep={{ label: t`Stay`, testId: 'stay' }}
        confirm={{ label: t`Leave`, testId: 'confirm-leave-goal' }}
        onKeep={() => (leaving.value = false)}
        onConfirm={leave}
      >{t`Your answers are kept. If you enter the code again, you go on from here.`}</AreYouSure>
    );

  const { target } = goal;
  const shrine = assignedShrine(goal);
  const work = kindOf(goal)?.task(target) ?? (shrine ? t`Solve ${target} rooms!` : t`Get ${target} right!`);
  const names = goal.game ? [workName(goal)] : skillNames(goal);
  const task = goal.reached ? t`You reached your goal!` : work;
  const practice = () => {
    onClose();
    if (shrine) openShrine(session);
    else openGame(PRACTICE, session, loadGoalPractice());
  };
  const actions = shrine ? (
    <Button icon="shared/shrine" main testId="practice-goal" onPress={practice}>{t`Go to the shrine`}</Button>
  ) : (
    <>
      {!goal.game && isOpenTo(session, PRACTICE) && (
        <Button icon="shared/plant-mastered" testId="practice-goal" onPress={practice}>
          {t({ message: 'Practice', context: 'verb' })}
        </Button>
      )}
      <Button icon="menu/check" main testId="next" onPress={onClose}>{t`OK`}</Button>
    </>
  );
  return (
    <Dialog
      key="goal"
      title={t`My goal`}
      icon="shared/target"
      class="goal-dialog"
      onClose={onClose}
      actions={actions}
    >
      <div class="goal-task">
        <Sprite name="shared/mimi-cheer" class="goal-mimi" />
        <div class="stack">
          <h3>{task}</h3>
          <GoalBar goal={goal} />
        </div>
        <ReadAloud sentences={[task, ...names]} />
      </div>
      <ul class="goal-skills" data-testid="goal-skills">
        {names.map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
      <div class="goal-foot">
        <p class="prose quiet">
          {goal.game
            ? t`Tap Today to go there.`
            : shrine
              ? t`Each room that you solve by yourself counts.`
              : t`Battles and Practice both count. Wild guesses do not.`}
        </p>
        {!(isPlanned(goal) && hasPlans.value) && (
          <Button
            icon="shared/door"
            testId="leave-goal"
            onPress={goal.reached ? leave : () => (leaving.value = true)}
          >{t`Leave`}</Button>
        )}
      </div>
    </Dialog>
  );
}
