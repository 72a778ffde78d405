import { t } from '@lingui/core/macro';
import type { Session } from '../../app/players/session';
import { rewardsIn } from '../../app/rewards/rewards';
import { Sprite } from '../kit/sprite';
import './rewards.css';
import { shellsInWords } from './wording';

/** A price or a sum, as a shell and a number. */
export function Shells({ count }: { count: number }) {
  return (
    <span class="shells">
      <Sprite name="shared/shell" />
      <span aria-hidden>{count}</span>
      <span class="unseen">{shellsInWords(count)}</span>
    </span>
  );
}

/** What a child has to spend. */
export function Purse({ session, testId }: { session: Session; testId?: string }) {
  const { shells } = rewardsIn(session);
  return (
    <p class="panel hud-panel purse" data-testid={testId} data-value={shells}>
      <span class="unseen">{t`Your shells:`}</span> <Shells count={shells} />
    </p>
  );
}
