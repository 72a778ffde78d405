import { msg } from '@lingui/core/macro';
import type { Island } from '../../../rules/regions/region';
import { mapOnDemand } from '../../regions/map-on-demand';
import { BOSS_INTRODUCTION } from './boss-introduction';
import { ADMIRAL, WANDERERS } from './enemies';
import { FRIENDS } from './friends';

export const CLOCKWORK_HARBOR: Island = {
  id: 'clockwork-harbor',
  name: msg`Clockwork Harbor`,
  shortName: msg({ message: 'Harbor', context: 'short name of a region' }),
  topic: msg`Time, money and measuring`,
  fromGrade: 0,
  wanderers: WANDERERS,
  boss: ADMIRAL,
  bossIntroduction: BOSS_INTRODUCTION,
  friends: FRIENDS,
  bestiary: {
    'tick-tock-gull': msg`Wakes the whole harbor, and then goes back to bed.`,
    'penny-pincher': msg`Has never spent a penny. It cannot let go.`,
    'inch-eel': msg`Will go to any length, and then snap right back.`,
    'hefty-walrus': msg`Lifts one kilogram a day. It is always the same one.`,
    'admiral-octoclock': msg`Has a watch for every arm, and is still late.`,
  },
  farewell: msg`Very well, let the clocks run! Wait. There is a thing called dinner?`,
  look: {
    ground: '#e9dcc6',
    groundPatch: '#efe4d2',
    // The shore takes the path's color, so every quay has a wooden edge.
    path: '#e0aa6c',
    pathEdge: '#b9803e',
    water: '#4fc0e0',
    waterEdge: '#2f93b8',
    square: true,
    badge: 'islands/clockwork-harbor',
    door: 'clockwork-harbor/boss-door',
    openDoor: 'clockwork-harbor/boss-door-open',
    backdrop: { sprite: 'clockwork-harbor/backdrop', floor: '#e8b878', spot: '#f3cf9a' },
    bossBackdrop: { sprite: 'clockwork-harbor/boss-backdrop', floor: '#d9a468', spot: '#f6d9a4' },
  },
  ...mapOnDemand(() => import('./draw-map')),
};
