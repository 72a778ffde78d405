import { t } from '@lingui/core/macro';
import type { Session } from '../../app/players/session';
import { bringBack, describeSave } from '../../app/saves/earlier-games';
import { Button } from '../kit/button';
import { Notice } from '../kit/notice';

/** Says what of a child's stored data cannot be opened, and what can be done. Nothing changes until they choose. */
export function SaveTrouble({ session }: { session: Session }) {
  const slot = session.slot('adventure');
  const spare = slot.status === 'damaged' && slot.spare;
  const progress = spare && describeSave(spare);
  const unreadableAnswers = session.record.unreadable.length > 0;
  const newer = slot.status === 'newer' || session.slot('today').status === 'newer';
  if (slot.status !== 'damaged' && !newer && !unreadableAnswers) return null;

  return (
    <div class="save-trouble stack" data-testid="save-trouble">
      {newer && (
        <Notice>{t`Your saved game is from a newer version. It is safe. Connect to the network to update the game.`}</Notice>
      )}
      {slot.status === 'damaged' && (
        <Notice>
          {t`Your saved game is damaged and cannot be opened. It has been kept.`}{' '}
          {progress ? t`There is a good copy, with ${progress}.` : t`You can restore a backup in Settings.`}
        </Notice>
      )}
      {spare && (
        <Button
          icon="menu/history"
          main
          testId="use-spare"
          onPress={() => void bringBack(session, { save: spare })}
        >{t`Use the good copy`}</Button>
      )}
      {unreadableAnswers && (
        <Notice>{t`Some of your earlier answers cannot be read. They have been kept as they are.`}</Notice>
      )}
    </div>
  );
}
