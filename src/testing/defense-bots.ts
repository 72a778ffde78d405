import { CATALOG } from '../content/defense/catalog';
import { bestSpot } from '../rules/defense/lesson';
import { distance } from '../rules/defense/road';
import { DEFENDER_IDS, type DefenderId, type Run } from '../rules/defense/run';
import { createRandom } from '../rules/random';
import type { Builder } from './defense-driver';

export const buildsNothing: Builder = () => {};

/** Taps twenty spots at random before each round, and buys any defender or the upgrade where it can pay. */
export const buildsAtRandom: Builder = (driver) => {
  const random = createRandom(driver.run.seed * 1000 + driver.run.round);
  for (let tap = 0; tap < 20; tap++) {
    const spot = random.int(0, driver.run.defenders.length - 1);
    driver.send(
      driver.run.defenders[spot]
        ? { type: 'upgrade', spot }
        : { type: 'build', spot, kind: random.pick(DEFENDER_IDS) },
    );
  }
};

/** The empty spot with the most levels of friends round it. */
function spotAmongFriends({ map, defenders }: Run): number | undefined {
  const { spots } = CATALOG.maps[map];
  const { range } = CATALOG.defenders.drummer.levels[2];
  return spots
    .map((at, spot) => ({
      spot,
      friends: spots.reduce(
        (sum, other, index) => sum + (distance(at, other) <= range ? (defenders[index]?.level ?? 0) : 0),
        0,
      ),
    }))
    .filter(({ spot }) => !defenders[spot])
    .sort((a, b) => b.friends - a.friends)[0]?.spot;
}

/** Each step brings the first so many of the team up to a level. */
const STEPS = [
  [4, 1],
  [3, 2],
  [6, 1],
  [6, 2],
  [3, 3],
  [8, 2],
  [8, 3],
  [10, 3],
  [12, 3],
  [14, 3],
  [16, 3],
] as const;

/** Puts a team on the best spots in order, and saves up for each upgrade. It builds only between rounds. */
function follows(team: readonly DefenderId[]): Builder {
  const spots: number[] = [];
  return (driver) => {
    for (const [size, level] of STEPS) {
      for (const [place, kind] of team.slice(0, size).entries()) {
        const spot =
          spots[place] ??
          (kind === 'drummer' ? spotAmongFriends(driver.run) : bestSpot(driver.run, kind, CATALOG));
        if (spot === undefined) return;
        while ((driver.run.defenders[spot]?.level ?? 0) < level) {
          if (
            driver.send(
              driver.run.defenders[spot] ? { type: 'upgrade', spot } : { type: 'build', spot, kind },
            ).refused
          )
            return;
          spots[place] = spot;
        }
      }
    }
  };
}

/** A mixed team. Each run needs a builder of its own. */
export const buildsThoughtfully = () =>
  follows([
    'walrus',
    'duckling',
    'hedgehog',
    'duckling',
    'seal',
    'drummer',
    'duckling',
    'walrus',
    'tortoise',
    'hedgehog',
    'duckling',
    'tortoise',
    'seal',
    'tortoise',
    'walrus',
    'tortoise',
  ]);

export const buildsOnly = (kind: DefenderId) => follows(Array.from({ length: 16 }, () => kind));
