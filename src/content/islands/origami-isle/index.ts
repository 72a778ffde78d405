import { msg } from '@lingui/core/macro';
import type { Island } from '../../../rules/regions/region';
import { mapOnDemand } from '../../regions/map-on-demand';
import { BOSS_INTRODUCTION } from './boss-introduction';
import { PAPER_TIGER, WANDERERS } from './enemies';
import { FRIENDS } from './friends';

export const ORIGAMI_ISLE: Island = {
  id: 'origami-isle',
  name: msg`Origami Isle`,
  shortName: msg({ message: 'Origami', context: 'short name of a region' }),
  topic: msg`Shapes, angles and space`,
  fromGrade: 0,
  wanderers: WANDERERS,
  boss: PAPER_TIGER,
  bossIntroduction: BOSS_INTRODUCTION,
  friends: FRIENDS,
  bestiary: {
    'angle-gator': msg`Yawns at ninety degrees, so it thinks it is always right.`,
    'kite-ray': msg`Asks you to draw its good side. They are both the same.`,
    boxfish: msg`Has tried to think outside the box. It is the box.`,
    'tangram-rex': msg`Goes to pieces at every sneeze. Once it came back as a duck.`,
    'the-paper-tiger': msg`Fears nothing but rain, scissors and a light breeze.`,
  },
  farewell: msg`All right, I fold! The island stays open. Does anyone have some tape?`,
  look: {
    ground: '#aee39c',
    groundPatch: '#aee39c',
    path: '#fff1d6',
    pathEdge: '#f0c9a0',
    water: '#62c2f0',
    waterEdge: '#3f9fe0',
    wall: { top: '#d9ccfa', side: '#9d88e0', edge: '#6a58b0' },
    badge: 'islands/origami-isle',
    door: 'origami-isle/boss-door',
    openDoor: 'origami-isle/boss-door-open',
    backdrop: { sprite: 'origami-isle/backdrop', floor: '#b4e6a2', spot: '#d6f5c0' },
    bossBackdrop: { sprite: 'origami-isle/boss-backdrop', floor: '#f2d2a0', spot: '#fff0d4' },
  },
  ...mapOnDemand(() => import('./draw-map')),
};
