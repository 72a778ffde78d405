import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { awaitsCheer, goalOf, finishCheer } from '../../app/goals/goals';
import type { Session } from '../../app/players/session';
import { playSound } from '../../app/sound/sounds';
import type { Assignment } from '../../rules/goals/assignment';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';

const CONFETTI = [
  'star',
  'sparkle',
  'numeral-7',
  'star',
  'numeral-3',
  'sparkle',
  'star',
  'numeral-5',
  'sparkle',
];

function Cheer({ goal: { target, game }, onClose }: { goal: Assignment; onClose(): void }) {
  const praise = game ? t`You reached your goal!` : t`You got ${target} right. Show your teacher!`;
  useEffect(() => playSound('streak'), []);
  const actions = (
    <>
      <ReadAloud sentences={[t`Goal reached!`, praise]} />
      <Button icon="shared/star" main testId="next" onPress={onClose}>{t`Hooray!`}</Button>
    </>
  );
  return (
    <Dialog title={t`Goal reached!`} icon="shared/medal" onClose={onClose} actions={actions}>
      <div class="goal-cheer" data-testid="goal-reached">
        {CONFETTI.map((name, index) => (
          <Sprite
            key={index}
            name={`shared/${name}`}
            class="goal-confetti"
            style={{
              left: `${2 + index * 11}%`,
              top: `${(index * 37) % 70}%`,
              animationDelay: `${index * -0.3}s`,
            }}
          />
        ))}
        <Sprite name="shared/mimi-cheer" class="goal-cheer-mimi" />
      </div>
      <h3 class="goal-praise">{praise}</h3>
    </Dialog>
  );
}

/** Shows once for a goal, at the first calm moment after it is reached. */
export function GoalCheer({ session }: { session: Session }) {
  const goal = goalOf(session);
  return goal && awaitsCheer(goal) ? <Cheer goal={goal} onClose={() => finishCheer(session)} /> : null;
}
