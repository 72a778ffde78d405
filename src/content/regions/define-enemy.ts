import type { Enemy } from '../../rules/regions/region';

type Details = Omit<Enemy, 'sprite' | 'hurtSprite' | 'traits'> & Partial<Pick<Enemy, 'traits'>>;

/** An enemy's pictures are named after it, in its region's sheet. */
export function defineEnemy(sheet: string, details: Details): Enemy {
  return {
    traits: [],
    sprite: `${sheet}/${details.id}`,
    hurtSprite: `${sheet}/${details.id}-hurt`,
    ...details,
  };
}
