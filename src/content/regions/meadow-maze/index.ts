import { msg } from '@lingui/core/macro';
import type { Region } from '../../../rules/regions/region';
import { mapOnDemand } from '../map-on-demand';
import { BOSS_INTRODUCTION } from './boss-introduction';
import { COUNT, WANDERERS } from './enemies';
import { FRIENDS } from './friends';

export const MEADOW_MAZE: Region = {
  id: 'meadow-maze',
  name: msg`Meadow Maze`,
  shortName: msg({ message: 'Meadow', context: 'short name of a region' }),
  topic: msg`Multiplying`,
  fromGrade: 3,
  wanderers: WANDERERS,
  boss: COUNT,
  bossIntroduction: BOSS_INTRODUCTION,
  friends: FRIENDS,
  look: {
    ground: '#cdeb8f',
    groundPatch: '#d9f1a2',
    path: '#fbd5c8',
    pathEdge: '#e9b0a2',
    water: '#6ccbf0',
    waterEdge: '#e6f8ff',
    wall: { top: '#379a62', side: '#2b8357', edge: '#25734f' },
    badge: 'scenes/meadow-maze',
    door: 'meadow-maze/boss-door',
    openDoor: 'meadow-maze/boss-door-open',
    backdrop: { sprite: 'meadow-maze/backdrop', floor: '#cdeb8f', spot: '#fbdcc4' },
    bossBackdrop: { sprite: 'meadow-maze/boss-backdrop', floor: '#efcb94', spot: '#fbe6bc' },
  },
  ...mapOnDemand(() => import('./draw-map')),
};
