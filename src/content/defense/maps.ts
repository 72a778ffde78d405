import { msg } from '@lingui/core/macro';
import type { DefenseMap } from '../../rules/defense/catalog';
import { layRoad } from '../../rules/defense/road';
import type { MapId } from '../../rules/defense/run';
import type { Point } from '../../rules/point';

/** The middles of tiles, each written as its column and row: "21" is column 2, row 1. */
function tiles(list: string): Point[] {
  return list.split(' ').map(([column, row]) => ({ x: Number(column) + 0.5, y: Number(row) + 0.5 }));
}

const road = (corners: string) => layRoad(tiles(corners));

/** Saves count spots by their place in these lists. */
export const MAPS: Record<MapId, DefenseMap> = {
  'sunny-lane': {
    name: msg`Sunny Lane`,
    roads: [road('01 21 25 45 41 81 83 63 65 95')],
    spots: tiles('50 70 12 32 52 62 72 33 53 93 14 34 54 74 36 66'),
    toughness: 0.92,
  },
  'oasis-loop': {
    name: msg`Oasis Loop`,
    roads: [road('01 51 55 15 13 73 71 91')],
    spots: tiles('30 50 61 22 32 42 62 82 03 24 34 44 64 65 26 46'),
    toughness: 1.12,
  },
  'frosty-fork': {
    name: msg`Frosty Fork`,
    roads: [road('01 31 33 53 51 81 83 73 75 95'), road('05 35 33 53 51 81 83 73 75 95')],
    spots: tiles('20 60 41 22 42 62 72 92 23 63 24 44 54 64 26 76'),
    toughness: 0.82,
  },
};
