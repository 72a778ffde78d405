import { t } from '@lingui/core/macro';
import { isOpenTo } from '../../app/plans/locks';
import type { Session } from '../../app/players/session';
import type { Game } from '../../games/game';
import { Sprite } from '../kit/sprite';

/** On the corner of a locked game's button. Its styles load with the plans. */
export const LockMark = ({ session, game }: { session: Session; game: Game }) =>
  isOpenTo(session, game) ? null : <Sprite name="shared/lock" class="lock-mark" label={t`Locked`} />;
