import { msg } from '@lingui/core/macro';
import type { Region } from '../../../rules/regions/region';
import { mapOnDemand } from '../map-on-demand';
import { BOSS_INTRODUCTION } from './boss-introduction';
import { GLACIUS, WANDERERS } from './enemies';
import { FRIENDS } from './friends';

export const FROSTBITE_CAVERN: Region = {
  id: 'frostbite-cavern',
  name: msg`Frostbite Cavern`,
  shortName: msg({ message: 'Frostbite', context: 'short name of a region' }),
  topic: msg`Fractions and decimals`,
  fromGrade: 5,
  wanderers: WANDERERS,
  boss: GLACIUS,
  bossIntroduction: BOSS_INTRODUCTION,
  friends: FRIENDS,
  look: {
    ground: '#b5d8f6',
    groundPatch: '#c3e2fa',
    path: '#e9f5ff',
    pathEdge: '#d3e9fc',
    water: '#45d0dc',
    waterEdge: '#b4f6f6',
    wall: { top: '#5d67c2', side: '#86aef0', edge: '#454c9f' },
    badge: 'scenes/frostbite-cavern',
    door: 'frostbite-cavern/boss-door',
    openDoor: 'frostbite-cavern/boss-door-open',
    backdrop: { sprite: 'frostbite-cavern/backdrop', floor: '#c3e0f8', spot: '#f4fbff' },
    bossBackdrop: { sprite: 'frostbite-cavern/boss-backdrop', floor: '#cdd0f8', spot: '#eef0ff' },
  },
  ...mapOnDemand(() => import('./draw-map')),
};
