import { computed, effect } from '@preact/signals';
import { addUpCards } from '../../rules/players/card';
import { recoverFromFailedLoad } from '../loading/reloads';
import { session } from '../players/current';
import type { Session } from '../players/session';

type Part = { start(session: Session): Promise<() => void> | (() => void) };

function runWhileChosen(kind: 'wear' | 'follow', load: () => Promise<Part>): void {
  const chooser = computed(() => {
    const playing = session.value;
    const arranged = Object.entries(playing ? addUpCards(playing.saver.cards.value).arranged : {});
    return arranged.some(([name, stamped]) => name.startsWith(kind) && stamped?.value) && playing;
  });
  effect(() => {
    const playing = chooser.value;
    if (!playing) return;
    const started = load()
      .then(({ start }) => start(playing))
      .catch(recoverFromFailedLoad);
    return () => void started.then((stop) => stop?.());
  });
}

/** Mimi's clothes and her follower show in every game. Each is fetched only for a child who has chosen some. */
export function showChoices(): void {
  runWhileChosen('wear', () => import('../wardrobe/dress-up'));
  runWhileChosen('follow', () => import('../friends/bring-along'));
}
