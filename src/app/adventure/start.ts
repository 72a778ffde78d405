import { batch, effect, signal, untracked } from '@preact/signals';
import { CATALOG } from '../../content/adventure/catalog';
import { whenIdle } from '../../platform/idle';
import { newAdventure } from '../../rules/adventure/progress';
import { newSeed } from '../../storage/ids';
import { recoverFromFailedLoad } from '../loading/reloads';
import { screen } from '../navigation/navigation';
import { shownScene } from '../navigation/stage-link';
import type { Session } from '../players/session';
import { fetchSkills, whenLoaded } from '../questions/when-loaded';
import { AdventureGame } from './game';
import { Journey } from './journey';
import { withMap } from './with-map';

const FETCH_WITHIN_MS = 1000;

/** The adventure being played, from Continue or New Game until the title shows again. */
export const journey = signal<Journey | null>(null);

effect(() => {
  if (screen.value !== 'title' && screen.value !== 'players') return;
  untracked(() => journey.value?.leave());
  journey.value = null;
});

/** For an effect that fetches what a battle needs. It waits until the walk's first frame is past, so as never to hold it up. */
export const onceWalking = (fetch: () => void) =>
  shownScene.value ? whenIdle(fetch, FETCH_WITHIN_MS) : undefined;

effect(() => {
  const skills = shownScene.value && journey.value?.game.skillsInPlay;
  return skills ? onceWalking(() => void fetchSkills(skills).catch(recoverFromFailedLoad)) : undefined;
});

function begin(game: AdventureGame, setOut: (begun: Journey) => void): void {
  batch(() => setOut((journey.value = new Journey(game))));
}

export function continueAdventure(session: Session): void {
  const slot = session.slot('adventure');
  if (slot.status !== 'ok') return;
  const game = new AdventureGame(session, slot.save.state);
  const resume = () => begin(game, (begun) => begun.resume());
  const { region, battle } = slot.save.state;
  if (battle) withMap(region, () => whenLoaded(() => game.skillsInPlay, resume));
  else if (game.onIsland) withMap(region, resume);
  else resume();
}

export function startNewAdventure(session: Session, regionId: string): void {
  withMap(regionId, () => {
    const adventure = newAdventure({ regionId, seed: newSeed() }, CATALOG);
    void session.saveGame('adventure', adventure, { replaces: true });
    begin(new AdventureGame(session, adventure), (begun) =>
      regionId === CATALOG.regions[0]?.id ? begun.tell('opening') : begun.explore(),
    );
  });
}
