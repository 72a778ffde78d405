// Rewards for a child in a test, made by the game's own changes.
import { REGIONS } from '../content/islands';
import { loadChapter } from '../content/trip/chapters';
import { THINGS } from '../content/village/things';
import { WEARABLES } from '../content/wardrobe/wearables';
import { createRandom } from '../rules/random';
import { beat, buy, findShells, follow, giveRibbon, keep, wear } from '../rules/rewards/changes';
import { members, type Change } from '../rules/rewards/rewards';
import { fits, layoutOf, piecesOf, put } from '../rules/village/layout';
import { cellsIn, overlap } from '../rules/village/plot';

export const someShells = (shells: number): Change => findShells('writer', shells);

export const someRibbons =
  (count: number): Change =>
  () => ({
    earned: members(
      'ribbon',
      Array.from({ length: count }, (_, at) => `skill-${at}:proficient`),
    ),
  });

/** Mimi in these things, which cost the child nothing. */
export const dressedIn = (...ids: string[]): Change[] =>
  WEARABLES.filter(({ id }) => ids.includes(id)).flatMap(({ id, part }) => [
    buy({ id, price: 0 }),
    wear(part, id),
  ]);

/** A friend of that stage, who follows Mimi. */
export const followedBy = (enemy: string, stage: number): Change[] => [
  someRibbons(stage),
  beat(enemy),
  ...Array.from({ length: stage }, () => giveRibbon(enemy)),
  follow(enemy),
];

/** Every chapter, thing, trophy and friend. Lanes are left open, so that Mimi can walk among it all. */
export async function fullVillage(): Promise<Change[]> {
  const chapters = await Promise.all(Array.from({ length: 36 }, (_, at) => loadChapter(at)));
  const enemies = [
    ...new Set(REGIONS.flatMap(({ wanderers, boss }) => [...wanderers, boss].map(({ id }) => id))),
  ];
  const random = createRandom(1);
  const area = ({ footprint: [across, down] }: (typeof THINGS)[number]) => across * down;
  const pieces = [...THINGS].sort((a, b) => area(b) - area(a)).flatMap(piecesOf);
  const place = pieces.map((piece): Change => (seen) => {
    const layout = layoutOf(seen, THINGS);
    const [width, height] = piece.thing.footprint;
    const lanes = [
      { ...layout.plot, column: 20, width: 1 },
      ...[0, 5, 10, 15].map((down) => ({ ...layout.plot, row: layout.plot.row + down, height: 1 })),
    ];
    const isClear = (cell: { column: number; row: number }) =>
      piece.thing.layer === 'ground' || !lanes.some((lane) => overlap(lane, { ...cell, width, height }));
    const cell = random.shuffle(cellsIn(layout.plot)).find((at) => isClear(at) && fits(layout, piece, at));
    if (!cell) throw new Error(`The full plot has no room for ${piece.id}.`);
    return put(piece, cell, THINGS)(seen);
  });
  return [
    someShells(THINGS.reduce((sum, { price }) => sum + price, 1234)),
    someRibbons(enemies.length * 3),
    beat(...enemies),
    ...enemies.flatMap((enemy, at) => Array.from({ length: 1 + (at % 3) }, () => giveRibbon(enemy))),
    ...chapters.map((chapter, at) => keep(chapter?.keepsake.id ?? `keepsake-${at}`)),
    ...THINGS.map(buy),
    ...place,
  ];
}

/** The cheapest of the things that stand on one tile. */
export const SMALL_THING = THINGS.filter(
  ({ footprint, layer, pieces }) => footprint.join() === '1,1' && layer === 'standing' && !pieces,
).reduce((cheapest, thing) => (thing.price < cheapest.price ? thing : cheapest));
