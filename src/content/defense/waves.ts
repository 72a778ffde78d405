import type { Wave } from '../../rules/defense/catalog';
import { LAST_ROUND } from '../../rules/defense/rounds';
import { BOSSES } from './bosses';
import { ENEMIES } from './enemies';

const BOSS_EVERY = 10;

/** Who comes in each round, ten rounds to a block. A new kind always comes in small numbers first. */
const ROUNDS: readonly Partial<Record<keyof typeof ENEMIES, number>>[] = [
  { piglet: 7 },
  { piglet: 10 },
  { piglet: 7, bunny: 5 },
  { piglet: 8, bunny: 8 },
  { pup: 18, piglet: 5 },
  { piglet: 8, scarab: 3 },
  { bunny: 10, pup: 18 },
  { bumble: 7, piglet: 8 },
  { scarab: 6, bumble: 6, bunny: 6 },
  { piglet: 8 },

  { pup: 33, piglet: 8 },
  { mummy: 3, piglet: 15 },
  { bumble: 16, bunny: 8 },
  { scarab: 11, piglet: 8 },
  { bunny: 22, pup: 18 },
  { golem: 3, piglet: 12 },
  { scarab: 9, mummy: 4, pup: 21 },
  { bumble: 15, golem: 3 },
  { pup: 42, scarab: 8, bunny: 10 },
  { bunny: 10, piglet: 6 },

  { golem: 4, mummy: 4, piglet: 10 },
  { bat: 21, piglet: 14 },
  { scarab: 14, bumble: 10 },
  { pup: 60, mummy: 5 },
  { fox: 8, bunny: 16, piglet: 8 },
  { golem: 6, bat: 24 },
  { scarab: 14, mummy: 5, fox: 6 },
  { bumble: 16, bat: 27 },
  { golem: 5, pup: 45, fox: 8 },
  { scarab: 6, mummy: 3 },

  { piglet: 24, mummy: 6, bumble: 8 },
  { knight: 3, scarab: 9, bunny: 12 },
  { fox: 18, bat: 24 },
  { pup: 72, golem: 4 },
  { cloud: 3, bumble: 16, piglet: 10 },
  { knight: 6, mummy: 5, pup: 24 },
  { golem: 8, fox: 10 },
  { bat: 42, cloud: 4, scarab: 9 },
  { knight: 6, pup: 36, cloud: 4 },
  { bat: 15, golem: 2 },

  { knight: 5, cloud: 6, bunny: 14 },
  { fox: 16, pup: 24, knight: 7, cloud: 4 },
  { cloud: 12, bumble: 10, bat: 15 },
  { pup: 48, knight: 6, cloud: 7 },
  { knight: 7, cloud: 6 },
  { bat: 24, knight: 6, cloud: 7 },
  { golem: 2, cloud: 13, fox: 10 },
  { cloud: 15, scarab: 12 },
  { knight: 5, cloud: 6, fox: 10, bumble: 6 },
  { knight: 1, pup: 24, bumble: 6 },
];

/** Enemies' HP at every tenth round from round 0, as a multiple of what their kind starts with. */
const TOUGHNESS = [1, 3.6, 9, 14, 28, 35];
const ENDLESS_GROWTH = 1.07;

function toughnessIn(round: number): number {
  const block = Math.min(round, LAST_ROUND) / BOSS_EVERY;
  const [from = 1, to = from] = TOUGHNESS.slice(Math.floor(block));
  return from * (to / from) ** (block % 1) * ENDLESS_GROWTH ** Math.max(0, round - LAST_ROUND);
}

/** After the last round, the last twenty come round again, ever tougher, with the bosses in turn. */
export function waveFor(round: number): Wave {
  const counts = ROUNDS[round <= LAST_ROUND ? round - 1 : LAST_ROUND - 20 + ((round - LAST_ROUND - 1) % 20)];
  return {
    boss: round % BOSS_EVERY === 0 ? (BOSSES[(round / BOSS_EVERY - 1) % BOSSES.length] ?? null) : null,
    groups: Object.entries(counts ?? {}).map(([id, count]) => ({
      kind: ENEMIES[id as keyof typeof ENEMIES],
      count,
    })),
    toughness: toughnessIn(round),
  };
}

/** The kind of enemy that a round brings for the first time. */
export function newcomerIn(round: number) {
  const earlier = ROUNDS.slice(0, round - 1);
  const id = Object.keys(ROUNDS[round - 1] ?? {}).find((kind) => !earlier.some((counts) => kind in counts));
  return id ? ENEMIES[id as keyof typeof ENEMIES] : null;
}
