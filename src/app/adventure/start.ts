import { batch, effect, signal, untracked } from '@preact/signals';
import { CATALOG } from '../../content/adventure/catalog';
import type { Adventure } from '../../rules/adventure/adventure';
import { fitsCatalog, newAdventure } from '../../rules/adventure/progress';
import { read } from '../../storage/database';
import { newSeed } from '../../storage/ids';
import { saveFromRow, type Save } from '../../storage/saves';
import { readShelf } from '../../storage/shelf';
import { screen } from '../navigation';
import type { Session } from '../session';
import { AdventureGame } from './game';
import { Journey } from './journey';

export { SHELF_DAYS } from '../../storage/shelf';

export type SavedAdventure = Save<'adventure'>;

/** The adventure being played, from Continue or New Game until the title shows again. */
export const journey = signal<Journey | null>(null);

effect(() => {
  if (screen.value !== 'title' && screen.value !== 'players') return;
  untracked(() => journey.value?.leave());
  journey.value = null;
});

function begin(session: Session, adventure: Adventure, setOut: (begun: Journey) => void): void {
  batch(() => setOut((journey.value = new Journey(new AdventureGame(session, adventure)))));
}

export function continueAdventure(session: Session): void {
  const slot = session.slot('adventure');
  if (slot.status === 'ok') begin(session, slot.save.state, (begun) => begun.resume());
}

export function startNewAdventure(session: Session, regionId: string): void {
  const adventure = newAdventure({ regionId, seed: newSeed() }, CATALOG);
  void session.saveGame('adventure', adventure, { replaces: true });
  begin(session, adventure, (begun) =>
    regionId === CATALOG.regions[0]?.id ? begun.tellOpeningStory() : begun.explore(),
  );
}

/** Makes an earlier game or a last good copy the one being played. The one that it replaces is kept. */
export function bringBack(session: Session, { state }: SavedAdventure): Promise<void> {
  return session.saveGame('adventure', state, { replaces: true });
}

/** Replaced games that can still be brought back, newest first. */
export async function earlierAdventures(session: Session): Promise<SavedAdventure[]> {
  const shelf = await read((transaction) => readShelf(transaction, session.player.peek().id, Date.now()));
  return shelf
    .filter(({ what }) => what === 'adventure')
    .map(({ row }) => saveFromRow('adventure', row))
    .flatMap((reading) =>
      reading.status === 'ok' && fitsCatalog(reading.value.state, CATALOG) ? [reading.value] : [],
    );
}
