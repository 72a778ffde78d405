import { createRandom } from '../random';
import { newFighter } from '../battle/battle';
import { STARTING_LIVES, WINS_FOR_DOOR, type Adventure, type RegionProgress, type Run } from './adventure';
import { findById } from '../collections';
import { regionById, type Catalog } from './catalog';
import { isIsland, WANDERERS_ON_ISLAND } from './islands';
import type { Enemy, Region } from '../regions/region';

const newRun = (): Run => ({ beaten: [], wins: 0, bossBeaten: false, stars: 0 });

export function progressIn(adventure: Adventure, regionId: string): RegionProgress {
  return adventure.progress[regionId] ?? { normal: newRun(), hard: newRun() };
}

export function currentRun(adventure: Adventure): Run {
  return progressIn(adventure, adventure.region)[adventure.hardMode ? 'hard' : 'normal'];
}

export function currentRegion(adventure: Adventure, catalog: Catalog): Region {
  return regionById(catalog, adventure.region);
}

export function enemyAt(region: Region, foe: number | 'boss'): Enemy {
  const enemy = foe === 'boss' ? region.boss : region.wanderers[foe];
  if (!enemy) throw new Error(`${region.id} has no enemy number ${foe}.`);
  return enemy;
}

export function winsToOpenDoor(adventure: Adventure): number {
  return Math.max(0, WINS_FOR_DOOR - currentRun(adventure).wins);
}

/** An island follows no region, so it is always open. */
export function isUnlocked(adventure: Adventure, regionId: string, { regions }: Catalog): boolean {
  const before = regions[regions.findIndex(({ id }) => id === regionId) - 1];
  return !before || progressIn(adventure, before.id).normal.bossBeaten;
}

/** A win earns at least one star, so a boss who is out of the way with none was skipped. */
export function bossResult({ bossBeaten, stars }: Run): 'waiting' | 'skipped' | 'beaten' {
  return !bossBeaten ? 'waiting' : stars === 0 ? 'skipped' : 'beaten';
}

export function hasWonTheStory(adventure: Adventure, { regions }: Catalog): boolean {
  return bossResult(progressIn(adventure, regions.at(-1)?.id ?? '').normal) === 'beaten';
}

/** Starting in a later region skips every earlier boss. */
export function newAdventure(
  { regionId, seed }: { regionId: string; seed: number },
  catalog: Catalog,
): Adventure {
  const start = catalog.regions.indexOf(findById(catalog.regions, regionId));
  const progress = catalog.regions
    .slice(0, start + 1)
    .map(({ id }) => [id, { normal: { ...newRun(), bossBeaten: id !== regionId }, hard: newRun() }] as const);
  return {
    ...newFighter(),
    seed,
    random: createRandom(seed).int(0, 2 ** 32 - 1),
    region: regionId,
    hardMode: false,
    position: null,
    lives: STARTING_LIVES,
    progress: Object.fromEntries(progress),
    met: [],
  };
}

/** Whether a save names only regions, enemies and skills that this version of the game has. */
export function fitsCatalog(adventure: Adventure, { regions, skills }: Catalog): boolean {
  const { region, battle } = adventure;
  const foes = isIsland(region)
    ? WANDERERS_ON_ISLAND
    : regions.find(({ id }) => id === region)?.wanderers.length;
  if (!foes || !battle) return Boolean(foes);
  const knownFoe = battle.foe === 'boss' || battle.foe < foes;
  return knownFoe && skills.some(({ id }) => id === battle.question.skill);
}

/** Where the story leads: the first region whose boss is not beaten, or after the last the one that Mimi is in. */
export function regionToPlay(adventure: Adventure, catalog: Catalog): Region {
  const unfinished = catalog.regions.find(({ id }) => !progressIn(adventure, id).normal.bossBeaten);
  return unfinished ?? currentRegion(adventure, catalog);
}
