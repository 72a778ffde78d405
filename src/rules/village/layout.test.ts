import { describe, expect, test } from 'vitest';
import { drawVillage } from '../../content/village/map';
import { edited } from '../../testing/children';
import { sampleSize } from '../../testing/sample-size';
import { blankCard, mergeCards } from '../players/card';
import { createRandom } from '../random';
import { buy } from '../rewards/changes';
import { stepsFrom } from '../walking/routes';
import { centerOf, TILE } from '../walking/tile-map';
import { gapTo, homesFor, PLACES, tileBy, withThings } from './grounds';
import { boxAt, layoutOf, piecesOf, put } from './layout';
import { cellsIn, isInside, plotAfter } from './plot';

const thing = (id, footprint, more = {}) => ({ id, price: 0, layer: 'standing', footprint, ...more });
const THINGS = [
  thing('house', [3, 2]),
  thing('lamp', [1, 1]),
  thing('rug', [2, 2], { layer: 'ground' }),
  thing('fence', [1, 1], { pieces: 12 }),
];
const [HOUSE, LAMP, RUG] = THINGS.map((one) => piecesOf(one)[0]);
const OWNER = edited(blankCard('zoe'), ...THINGS.map(buy));

const at = (across, down) => ({ column: plotAfter(0).column + across, row: plotAfter(0).row + down });
const putting = (card, ...moves) => edited(card, ...moves.map(([piece, cell]) => put(piece, cell, THINGS)));
const placedIn = (card) => layoutOf(card, THINGS).placed.map(({ thing: { id } }) => id);

test('the plot grows with each of 30 chapters, and never gives up a tile', () => {
  for (let chapters = 0; chapters < 36; chapters++) {
    const [before, after] = [plotAfter(chapters), plotAfter(chapters + 1)];
    expect(isInside(after, before)).toBe(true);
    expect(cellsIn(after).length > cellsIn(before).length).toBe(chapters < 30);
  }
});

describe('placing', () => {
  test('a thing stands on a rug, but not on another thing or over the edge', () => {
    const card = putting(OWNER, [RUG, at(0, 0)], [HOUSE, at(0, 0)], [LAMP, at(2, 1)], [LAMP, at(-1, 0)]);
    expect(placedIn(card)).toEqual(['house', 'rug']);
  });

  test('a thing can move onto its own tiles, and back into the store', () => {
    const card = putting(OWNER, [HOUSE, at(0, 0)], [HOUSE, at(1, 0)]);
    expect(layoutOf(card, THINGS).placed[0].box).toMatchObject(at(1, 0));
    expect(placedIn(putting(card, [HOUSE, null]))).toEqual([]);
  });

  test('two things that were moved apart both keep their places', () => {
    const card = mergeCards(putting(OWNER, [HOUSE, at(0, 0)]), putting(OWNER, [LAMP, at(5, 5)]));
    expect(placedIn(card)).toEqual(['house', 'lamp']);
  });

  test('of two things on one spot one goes back to the store, and stays there when the other moves', () => {
    const [here, there] = [putting(OWNER, [HOUSE, at(0, 0)]), putting(OWNER, [LAMP, at(1, 1)])];
    for (const card of [mergeCards(here, there), mergeCards(there, here)]) {
      expect(placedIn(card)).toEqual(['house']);
      expect(layoutOf(card, THINGS).stored).toContainEqual(LAMP);
      expect(placedIn(putting(card, [HOUSE, at(6, 3)]))).toEqual(['house']);
    }
  });

  test('a place that cannot be read is the store, and a newer version’s thing keeps its place', () => {
    const stamped = (value) => ({ value, by: 'child', count: 1 });
    const card = mergeCards(OWNER, {
      arranged: { 'place:lamp#1': stamped('up'), 'place:comet#1': stamped('15,9') },
    });
    expect(placedIn(card)).toEqual([]);
    expect(putting(card, [HOUSE, at(0, 0)]).arranged['place:comet#1'].value).toBe('15,9');
  });
});

test('however the plot is filled, all open ground is one piece, with every place beside it and every friend on it', () => {
  for (let seed = 0; seed < sampleSize(6, 1000); seed++) {
    const random = createRandom(seed);
    const plot = plotAfter(random.int(0, 36));
    const share = seed === 0 ? 1 : random.next();
    const placed = cellsIn(plot).flatMap((cell) =>
      random.chance(share) ? [{ ...LAMP, box: boxAt(cell) }] : [],
    );
    const map = withThings(drawVillage(plot, 8), placed);
    const reached = stepsFrom(map, map.entrance);

    expect(reached.size).toBe(map.solid.filter((solid) => !solid).length);
    for (const box of Object.values(PLACES))
      expect(gapTo(box, centerOf(map, tileBy(map, box)))).toBe(TILE / 2);
    expect(new Set(homesFor(map, plot, 40).filter((home) => reached.has(home))).size).toBe(40);
  }
});

test('every tile of an empty plot can be walked to', () => {
  for (const plot of [0, 7, 36].map(plotAfter)) {
    const map = withThings(drawVillage(plot, 8), []);
    expect(cellsIn(plot).filter(({ column, row }) => map.solid[row * map.width + column])).toEqual([]);
  }
});
