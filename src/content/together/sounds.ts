import type { RunEvent } from '../../rules/together/run';
import type { SoundName } from '../sound-effects';

export const TEAM_SOUNDS: Record<RunEvent['type'], SoundName> = {
  began: 'boss',
  hit: 'right',
  struck: 'wrong',
  'team-move': 'streak',
  'shield-up': 'blocked',
  'part-placed': 'putDown',
  'shield-broken': 'shimmer',
  'boss-beaten': 'victory',
  lost: 'defeat',
};
