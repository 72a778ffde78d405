import { msg } from '@lingui/core/macro';
import type { Region } from '../../../rules/regions/region';
import { mapOnDemand } from '../map-on-demand';
import { BOSS_INTRODUCTION } from './boss-introduction';
import { PROFESSOR, WANDERERS } from './enemies';
import { FRIENDS } from './friends';

export const SHADOW_CASTLE: Region = {
  id: 'shadow-castle',
  name: msg`Shadow Castle`,
  shortName: msg({ message: 'Shadow', context: 'short name of a region' }),
  topic: msg`Percents, ratios and negatives`,
  fromGrade: 6,
  wanderers: WANDERERS,
  boss: PROFESSOR,
  bossIntroduction: BOSS_INTRODUCTION,
  friends: FRIENDS,
  look: {
    ground: '#b9a8de',
    groundPatch: '#bfafe2',
    path: '#c9578a',
    pathEdge: '#f0be62',
    water: '#363b8e',
    waterEdge: '#6f82d6',
    wall: { top: '#5f4c96', side: '#5b478e', edge: '#3f2f68' },
    square: true,
    badge: 'scenes/shadow-castle',
    door: 'shadow-castle/boss-door',
    openDoor: 'shadow-castle/boss-door-open',
    backdrop: { sprite: 'shadow-castle/backdrop', floor: '#b9a8de', spot: '#e68cb0' },
    bossBackdrop: { sprite: 'shadow-castle/boss-backdrop', floor: '#a9a3dc', spot: '#a5dcdc' },
  },
  ...mapOnDemand(() => import('./draw-map')),
};
