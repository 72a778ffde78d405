import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { bringBack, earlierAdventures, SHELF_DAYS, type SavedAdventure } from '../../app/adventure/start';
import { reopenPlayer } from '../../app/players';
import type { Session } from '../../app/session';
import { Button } from '../kit/button';
import { counted, dateAndTime } from '../wording';

export function describeSave({ savedAt, state }: SavedAdventure): string {
  return `${dateAndTime(savedAt)}, with ${counted(state.stats.battlesWon, 'battle')} won`;
}

export function EarlierGames({ session }: { session: Session }) {
  const games = useSignal<SavedAdventure[]>([]);
  // Where storage cannot be read there is nothing to offer, and "Not saved" already says why.
  useEffect(
    () =>
      void earlierAdventures(session).then(
        (found) => (games.value = found),
        () => {},
      ),
    [session],
  );
  if (games.value.length === 0 || session.slot('adventure').status === 'newer') return null;

  return (
    <section class="stack">
      <h3>Earlier games</h3>
      <p class="prose quiet">A replaced game is kept for {SHELF_DAYS} days.</p>
      {games.value.map((save) => (
        <div class="save-line" key={save.revision}>
          <p class="prose">{describeSave(save)}</p>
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
