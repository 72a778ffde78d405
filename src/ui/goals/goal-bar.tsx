import { t } from '@lingui/core/macro';
import type { GoalAtWork } from '../../app/goals/goals';

export function GoalBar({ goal: { right, target } }: { goal: GoalAtWork }) {
  const done = Math.min(right, target);
  return (
    <span
      class={`goal-bar ${done === target ? 'reached' : ''}`}
      data-testid="goal-progress"
      data-value={done}
    >
      <span class="goal-bar-fill" style={{ transform: `scaleX(${done / target})` }} />
      <span>{t`${done} of ${target}`}</span>
    </span>
  );
}
