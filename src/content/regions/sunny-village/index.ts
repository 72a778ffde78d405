import { msg } from '@lingui/core/macro';
import type { Region } from '../../../rules/regions/region';
import { BOSS_INTRODUCTION } from './boss-introduction';
import { drawMap } from './draw-map';
import { BARON, WANDERERS } from './enemies';
import { FRIENDS } from './friends';

export const SUNNY_VILLAGE: Region = {
  id: 'sunny-village',
  name: msg`Sunny Village`,
  shortName: msg({ message: 'Sunny', context: 'short name of a region' }),
  topic: msg`Adding and subtracting`,
  fromGrade: 0,
  wanderers: WANDERERS,
  boss: BARON,
  bossIntroduction: BOSS_INTRODUCTION,
  friends: FRIENDS,
  look: {
    ground: '#9bd86e',
    groundPatch: '#a8e07c',
    path: '#f3dca4',
    pathEdge: '#dfc085',
    water: '#6ccbf0',
    waterEdge: '#e6f8ff',
    badge: 'scenes/sunny-village',
    door: 'sunny-village/boss-door',
    openDoor: 'sunny-village/boss-door-open',
    backdrop: { sprite: 'sunny-village/backdrop', floor: '#9bd86e', spot: '#f3dca4' },
    bossBackdrop: { sprite: 'sunny-village/boss-backdrop', floor: '#d9a566', spot: '#ecc489' },
  },
  drawMap,
};
