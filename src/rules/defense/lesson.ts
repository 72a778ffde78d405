import { nextLevel } from './building';
import type { Catalog, EnemyKind } from './catalog';
import { roadInRange } from './road';
import { DEFENDER_IDS, type DefenderId, type Run } from './run';

/** A player who has got past this round in any run is shown no more. */
export const LESSON_ROUNDS = 4;

export type Lesson =
  | { name: 'build'; spot: number; kind: DefenderId }
  | { name: 'upgrade'; spot: number }
  | { name: 'start' };

/** The empty spot from which a defender covers the most road. */
export function bestSpot(run: Run, kind: DefenderId, catalog: Catalog): number | undefined {
  const { spots, roads } = catalog.maps[run.map];
  const { range } = catalog.defenders[kind].levels[1];
  return spots
    .map((at, spot) => ({ spot, covers: roadInRange(roads, at, range) }))
    .filter(({ spot }) => !run.defenders[spot])
    .sort((a, b) => b.covers - a.covers)[0]?.spot;
}

const FIRST_TEAM: readonly DefenderId[] = ['duckling', 'tortoise', 'hedgehog'];

/** What to point at between the first rounds: a team of three, then an upgrade, and Start whenever coins run short. */
export function lessonFor(run: Run, catalog: Catalog): Lesson | null {
  if (run.phase.name !== 'building' || run.round > LESSON_ROUNDS) return null;
  const kind = FIRST_TEAM[run.defenders.filter(Boolean).length];
  if (kind) {
    const spot = bestSpot(run, kind, catalog);
    if (spot !== undefined && run.coins >= catalog.defenders[kind].levels[1].cost)
      return { name: 'build', spot, kind };
  } else if (run.defenders.every((defender) => !defender || defender.level === 1)) {
    const spot = run.defenders.findIndex((defender) => {
      const level = defender && nextLevel(defender);
      return level && run.coins >= catalog.defenders[defender.kind].levels[level].cost;
    });
    if (spot >= 0) return { name: 'upgrade', spot };
  }
  return { name: 'start' };
}

/** The defenders that do best against a kind of enemy. */
export function answersTo({ traits }: EnemyKind, { defenders }: Catalog): DefenderId[] {
  return DEFENDER_IDS.filter((id) => {
    const { goodAgainst, groundOnly } = defenders[id];
    return goodAgainst.some((trait) => traits.includes(trait)) && !(groundOnly && traits.includes('flying'));
  });
}
