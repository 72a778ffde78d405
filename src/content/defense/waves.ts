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

  { golem: 5, mummy: 4, piglet: 8 },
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
  { knight: 5, pup: 48, fox: 10 },
  { bat: 24, golem: 3 },

  { scarab: 18, cloud: 5, bunny: 14 },
  { fox: 22, mummy: 6, pup: 24 },
  { golem: 9, mummy: 5, bat: 21 },
  { pup: 84, bat: 36 },
  { knight: 9, cloud: 4 },
  { bumble: 22, bat: 33, cloud: 4 },
  { golem: 6, knight: 5, fox: 10 },
  { pup: 66, scarab: 14, mummy: 6 },
  { knight: 6, golem: 4, bat: 30, fox: 10 },
  { knight: 3, pup: 30, bumble: 8 },
];

/** Enemies' HP at every tenth round from round 0, as a multiple of what their kind starts with. */
const TOUGHNESS = [1, 3.6, 9, 14, 20, 26];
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
