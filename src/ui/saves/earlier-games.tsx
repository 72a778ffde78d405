import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { bringBack, earlierGames, SHELF_DAYS, type Save } from '../../app/earlier-games';
import { reopenPlayer } from '../../app/players';
import type { Session } from '../../app/session';
import { Button } from '../kit/button';
import { describeSave, GAME_NAMES } from './save-wording';

export function EarlierGames({ session }: { session: Session }) {
  const games = useSignal<Save[]>([]);
  // Where storage cannot be read there is nothing to offer, and "Not saved" already says why.
  useEffect(
    () =>
      void earlierGames(session).then(
        (found) => (games.value = found),
        () => {},
      ),
    [session],
  );
  if (games.value.length === 0) return null;

  return (
    <section class="stack">
      <h3>Earlier games</h3>
      <p class="prose quiet">
        A replaced game is kept for {SHELF_DAYS} days. If you bring one back, the game you have now waits
        here.
      </p>
      {games.value.map((save) => (
        <div class="save-line" data-testid="earlier-game" key={save.revision}>
          <p>
            {GAME_NAMES[save.game]}
            <span class="prose">{describeSave(save)}</span>
          </p>
          <Button
            icon="menu/history"
            testId="bring-back"
            onPress={() => void bringBack(session, save).then(reopenPlayer)}
          >
            Bring back
          </Button>
        </div>
      ))}
    </section>
  );
}
