import { msg } from '@lingui/core/macro';
import type { Island } from '../../../rules/regions/region';
import { mapOnDemand } from '../../regions/map-on-demand';
import { BOSS_INTRODUCTION } from './boss-introduction';
import { URSA_MIXER, WANDERERS } from './enemies';
import { FRIENDS } from './friends';

export const STARLIGHT_OBSERVATORY: Island = {
  id: 'starlight-observatory',
  name: msg`Starlight Observatory`,
  shortName: msg({ message: 'Stars', context: 'short name of a region' }),
  topic: msg`Patterns, graphs and chance`,
  fromGrade: 0,
  wanderers: WANDERERS,
  boss: URSA_MIXER,
  bossIntroduction: BOSS_INTRODUCTION,
  friends: FRIENDS,
  bestiary: {
    'pattern-moth': msg`Ate one sock, then two, then three. Hide four socks.`,
    'dicey-raccoon': msg`Rolls a die to pick its dinner. Every side says trash.`,
    'graph-giraffe': msg`Is off the chart from the neck up.`,
    'balance-bot': msg`If you pat one side, you have to pat the other.`,
    'ursa-mixer': msg`Says her soup is a light meal. It is all starlight.`,
  },
  farewell: msg`Back into the sky they go! The soup was too twinkly anyway.`,
  look: {
    ground: '#9a9ee4',
    groundPatch: '#a4a8ea',
    // The shore takes the path's color, so every terrace has a moonlit rim.
    path: '#e4e0ff',
    pathEdge: '#c4c0f5',
    water: '#2f2c78',
    waterEdge: '#5a54b4',
    badge: 'islands/starlight-observatory',
    door: 'starlight-observatory/boss-door',
    openDoor: 'starlight-observatory/boss-door-open',
    backdrop: { sprite: 'starlight-observatory/backdrop', floor: '#9a9ee4', spot: '#bcc0f5' },
    bossBackdrop: { sprite: 'starlight-observatory/boss-backdrop', floor: '#b0aaec', spot: '#dcd8ff' },
  },
  ...mapOnDemand(() => import('./draw-map')),
};
