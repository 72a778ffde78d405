import { msg } from '@lingui/core/macro';
import type { Region } from '../../../rules/regions/region';
import { mapOnDemand } from '../map-on-demand';
import { BOSS_INTRODUCTION } from './boss-introduction';
import { DIVINER, WANDERERS } from './enemies';
import { FRIENDS } from './friends';

export const DESERT_DUNES: Region = {
  id: 'desert-dunes',
  name: msg`Desert Dunes`,
  shortName: msg({ message: 'Desert', context: 'short name of a region' }),
  topic: msg`Dividing`,
  fromGrade: 4,
  wanderers: WANDERERS,
  boss: DIVINER,
  bossIntroduction: BOSS_INTRODUCTION,
  friends: FRIENDS,
  look: {
    ground: '#f6d996',
    groundPatch: '#f9e1a7',
    // The shore takes the path's color, so here the path is the grass round the oasis.
    path: '#a5d872',
    pathEdge: '#cbdc84',
    water: '#4fcbe0',
    waterEdge: '#e6fcff',
    wall: { top: '#ecb562', side: '#cf8049', edge: '#a8663a' },
    badge: 'scenes/desert-dunes',
    door: 'desert-dunes/boss-door',
    openDoor: 'desert-dunes/boss-door-open',
    backdrop: { sprite: 'desert-dunes/backdrop', floor: '#f6d996', spot: '#ebc47a' },
    bossBackdrop: { sprite: 'desert-dunes/boss-backdrop', floor: '#ecc78c', spot: '#f9e3b6' },
  },
  ...mapOnDemand(() => import('./draw-map')),
};
