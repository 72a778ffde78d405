import { describe, expect, test } from 'vitest';
import { regionForGrade } from '../../rules/adventure/catalog';
import { PLAIN_SKILLS } from '../../rules/codes/frozen-lists';
import { createRandom } from '../../rules/random';
import { spotNearMimi } from '../../rules/walking/go-to';
import { readOverworld } from '../../rules/walking/overworld';
import { stepsFrom } from '../../rules/walking/routes';
import { centerOf, distance, openNeighbors } from '../../rules/walking/tile-map';
import '../../testing/regions';
import { sampleSize } from '../../testing/sample-size';
import { ISLANDS, REGIONS } from '../islands';
import { SKILLS } from '../skills';
import { ADDING } from '../skills/adding';
import { DECIMALS } from '../skills/decimals';
import { DIVIDING } from '../skills/dividing';
import { EXPRESSIONS } from '../skills/expressions';
import { FRACTIONS } from '../skills/fractions';
import { MULTIPLYING } from '../skills/multiplying';
import { NEGATIVES } from '../skills/negatives';
import { PLACE_VALUE } from '../skills/place-value';
import { RATIOS } from '../skills/ratios';
import { BESTIARY } from './bestiary';
import { CATALOG } from '../adventure/catalog';
import { WORLD_DRAWING, WORLD_PROPS } from '../adventure/world-map';

const DOMAINS_BY_REGION = [
  [ADDING, PLACE_VALUE],
  [MULTIPLYING],
  [DIVIDING],
  [FRACTIONS, DECIMALS],
  [EXPRESSIONS, RATIOS, NEGATIVES],
];
const STORY_SKILLS = ['times-tables', ...PLAIN_SKILLS];
const SEEDS = sampleSize(100, 1000);

function faultsIn(map, region) {
  const steps = stepsFrom(map, map.entrance);
  const entrance = centerOf(map, map.entrance);
  const faults = {
    'open ground is cut off': map.solid.some((solid, tile) => !solid && !steps.has(tile)),
    'the entrance is blocked': map.solid[map.entrance],
    'the door is out of reach':
      !steps.has(map.doorstep) || distance(centerOf(map, map.doorstep), map.door) > 50,
    'the shrine is out of reach':
      !ISLANDS.includes(region) &&
      (!steps.has(map.shrine.doorstep) ||
        spotNearMimi({ map, position: centerOf(map, map.shrine.doorstep) })?.kind !== 'shrine'),
    'an enemy waits at the shrine': map.homes.includes(map.shrine?.doorstep),
    'a friend is missing': map.friends.length !== region.friends.length,
    'a friend is out of reach': map.friends.some((tile) => openNeighbors(map, tile).length === 0),
    'an enemy is missing': new Set(map.homes).size !== 10,
    'an enemy is out of reach': map.homes.some((home) => !steps.has(home)),
    'something starts on Mimi': [...map.homes, ...map.friends].some(
      (tile) => distance(centerOf(map, tile), entrance) < 32,
    ),
    'water or a wall can be walked on': map.ground.some(
      (ground, tile) => /water|wall/.test(ground) && !map.solid[tile],
    ),
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

describe.each(REGIONS)('$id', (region) => {
  test(`everything can be reached on ${SEEDS} maps`, () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      expect(faultsIn(region.drawMap(createRandom(seed)), region), `seed ${seed}`).toEqual([]);
    }
  });

  test('a seed always gives the same map, and another seed another', () => {
    expect(region.drawMap(createRandom(7))).toEqual(region.drawMap(createRandom(7)));
    expect(region.drawMap(createRandom(7)).solid).not.toEqual(region.drawMap(createRandom(8)).solid);
  });

  test('it has 10 wanderers of four kinds, with HP in bounds, and 2 or 3 friends', () => {
    expect(region.wanderers).toHaveLength(10);
    expect(new Set(region.wanderers).size).toBe(4);
    for (const { rank, hp } of region.wanderers)
      expect(rank === 'elite' ? [8, 9, 10] : [4, 5, 6]).toContain(hp);
    expect([2, 3]).toContain(region.friends.length);
  });
});

describe.each(CATALOG.regions)('$id', (region) => {
  test('every skill of the region is asked by someone in it, and nobody asks one that does not exist', () => {
    const asked = [...region.wanderers, region.boss].flatMap(({ skills }) => skills);
    const own = DOMAINS_BY_REGION[CATALOG.regions.indexOf(region)].flatMap(({ skills }) => skills);
    expect(asked).toEqual(
      expect.arrayContaining(own.map(({ id }) => id).filter((id) => STORY_SKILLS.includes(id))),
    );
    expect(SKILLS.map(({ id }) => id)).toEqual(expect.arrayContaining(asked));
  });
});

test.each([false, true])('on the world map (upright: %s) the roads join every stop', (upright) => {
  const map = readOverworld(WORLD_DRAWING, WORLD_PROPS, upright);
  const offRoad = new Set([...map.solid.keys()].filter((tile) => !map.roads.has(tile)));
  const reached = stepsFrom(map, map.stops.get('0'), offRoad);
  expect(
    [...map.stops]
      .filter(([, tile]) => reached.has(tile))
      .map(([mark]) => mark)
      .sort(),
  ).toEqual([...'01234BCD']);
});

test('the last boss asks all 52 skills of the story, and no other', () => {
  expect([...CATALOG.regions[4].boss.skills].sort()).toEqual([...STORY_SKILLS].sort());
});

test('the bestiary has a page for every enemy', () => {
  const ids = CATALOG.regions.flatMap(({ wanderers, boss }) =>
    [...new Set(wanderers), boss].map(({ id }) => id),
  );
  expect(Object.keys(BESTIARY).sort()).toEqual(ids.sort());
});

test.each([
  [null, 'sunny-village'],
  [0, 'sunny-village'],
  [2, 'sunny-village'],
  [3, 'meadow-maze'],
  [4, 'desert-dunes'],
  [5, 'frostbite-cavern'],
  [7, 'shadow-castle'],
])('world select marks, for grade %s, %s', (grade, id) => {
  expect(regionForGrade(CATALOG, grade).id).toBe(id);
});
