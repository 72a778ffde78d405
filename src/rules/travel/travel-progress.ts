import { WINS_FOR_DOOR, type Adventure, type Run } from '../adventure/adventure';
import type { Stars } from '../battle/battle';
import type { Catalog } from '../adventure/catalog';
import { newAdventure, progressIn } from '../adventure/progress';

/** What a travel code carries to another tablet. */
export interface TravelProgress {
  /** Stars by region id, or `null` for a boss who is not beaten. */
  bosses: Record<string, Record<'normal' | 'hard', Stars | null>>;
  /** Wins toward the door of the first boss who is not beaten. */
  wins: number;
  /** In school years. */
  ability: number;
}

const resultOf = ({ bossBeaten, stars }: Run) => (bossBeaten ? stars : null);

function nextRegion(bosses: TravelProgress['bosses'], { regions }: Catalog): string | undefined {
  return regions.find(({ id }) => (bosses[id]?.normal ?? null) === null)?.id;
}

export function progressToCarry(adventure: Adventure, ability: number, catalog: Catalog): TravelProgress {
  const bosses = Object.fromEntries(
    catalog.regions.map(({ id }) => {
      const { normal, hard } = progressIn(adventure, id);
      return [id, { normal: resultOf(normal), hard: resultOf(hard) }];
    }),
  );
  const next = nextRegion(bosses, catalog);
  return { bosses, wins: next ? progressIn(adventure, next).normal.wins : 0, ability };
}

function raised(run: Run, stars: Stars | null, wins: number): Run {
  return {
    ...run,
    wins: Math.max(run.wins, wins),
    bossBeaten: run.bossBeaten || stars !== null,
    stars: stars !== null && stars > run.stars ? stars : run.stars,
  };
}

/** The better of the save and the carried progress in everything. Without a save, one starts where the story has got to. */
export function withCarriedProgress(
  { bosses, wins }: TravelProgress,
  saved: Adventure | null,
  seed: number,
  catalog: Catalog,
): Adventure {
  const next = nextRegion(bosses, catalog);
  const adventure =
    saved ?? newAdventure({ regionId: next ?? catalog.regions.at(-1)?.id ?? '', seed }, catalog);
  const progress = { ...adventure.progress };
  for (const [id, stars] of Object.entries(bosses)) {
    if (id !== next && stars.normal === null) continue;
    const { normal, hard } = progressIn(adventure, id);
    // A boss who was fought has had their door opened. One who was skipped has no stars.
    const winsFor = (result: Stars | null) => (result ? WINS_FOR_DOOR : 0);
    progress[id] = {
      normal: raised(normal, stars.normal, id === next ? wins : winsFor(stars.normal)),
      hard: raised(hard, stars.hard, winsFor(stars.hard)),
    };
  }
  return { ...adventure, progress };
}
