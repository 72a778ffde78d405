// On ice Mimi slides until something stops her. A block that holds a fish breaks when she bumps it.
import type { YardSketch } from '../../../../rules/trip/errand';
import { beside, ENTRY, EXIT, isUnderThumb, xOf, YARD_TILES } from '../../../../rules/trip/yard';
import type { Direction } from '../../../../rules/walking/tile-map';
import { fewestSteps, firstThatWorks, isWalkable } from '../../search';

const TILES = YARD_TILES.length;
const MOST_TILES = 30;

export interface Rink {
  /** Where her paws grip. */
  dry: number[];
  snowmen: number[];
  /** Blocks with a fish in them, and blocks with none. */
  fish: number[];
  empty: number[];
}

/** `frozen` has a bit for each fish that is still in its block. */
export function slide(
  { dry, snowmen, fish, empty }: Rink,
  frozen: number,
  from: number,
  direction: Direction,
) {
  const path: number[] = [];
  for (let at = beside(from, direction); at !== undefined; at = beside(at, direction)) {
    const bit = fish.includes(at) ? frozen & (1 << fish.indexOf(at)) : 0;
    if (bit || snowmen.includes(at) || empty.includes(at)) return { path, bumps: at, frozen: frozen - bit };
    path.push(at);
    if (dry.includes(at)) break;
  }
  return { path, frozen };
}

export const allFrozen = ({ fish }: Rink) => 2 ** fish.length - 1;

function stepOn(rink: Rink, position: number, direction: Direction): number {
  const { path, frozen } = slide(rink, Math.floor(position / TILES), position % TILES, direction);
  return frozen * TILES + (path.at(-1) ?? position % TILES);
}

const search = (rink: Rink, from: number, isGoal: (position: number) => boolean) =>
  fewestSteps(from, (position, direction) => stepOn(rink, position, direction), isGoal);

export const wayToFish = (rink: Rink, frozen: number, mimi: number) =>
  search(rink, frozen * TILES + mimi, (position) => position < frozen * TILES);

/** Wherever she may come to, every fish can still be freed. */
function hasNoTrap(rink: Rink, start: number): boolean {
  const [reached, safe] = [[] as number[], new Set<number>()];
  search(rink, start, (position) => reached.unshift(position) < 0);
  return reached.every((from) => search(rink, from, (at) => at < TILES || safe.has(at)) && safe.add(from));
}

export function layRink({ random, grade, leg }: YardSketch): Rink {
  const least = 2 + Math.floor(Math.min(leg, 5) / 2 + grade / 2);
  const shore = YARD_TILES.filter((at) => (grade < 2 ? xOf(at) % 8 === 0 : at === ENTRY || at === EXIT));
  return firstThatWorks(() => {
    const free = random.shuffle(YARD_TILES.filter((at) => xOf(at) % 8 !== 0 && !isUnderThumb(at)));
    const rink = {
      dry: [...shore, ...free.splice(0, random.int(0, 2))],
      snowmen: free.splice(0, random.int(2, 4)),
      fish: free.splice(0, least < 3 ? 2 : random.int(2, 3)),
      empty: free.splice(0, grade < 2 ? 0 : 3),
    };
    // Side by side, one block's number would cover the other's sign.
    const blocks = [...rink.fish, ...rink.empty];
    if (blocks.some((at) => blocks.includes(at + 1))) return undefined;
    const start = allFrozen(rink) * TILES + ENTRY;
    let [position, slides, tiles] = [start, 0, 0];
    for (const direction of search(rink, start, (at) => at < TILES) ?? []) {
      const { length } = slide(rink, Math.floor(position / TILES), position % TILES, direction).path;
      slides += Number(length !== 1);
      tiles += length;
      position = stepOn(rink, position, direction);
    }
    const suits = slides >= least && slides <= least + 1 && tiles <= MOST_TILES;
    return suits && isWalkable([...rink.snowmen, ...rink.empty]) && hasNoTrap(rink, start) ? rink : undefined;
  });
}
