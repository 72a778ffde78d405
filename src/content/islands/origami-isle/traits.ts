import { msg } from '@lingui/core/macro';
import type { Trait } from '../../../rules/regions/region';

export const blowsAway: Trait = {
  describe: () => msg`Get two right in a row, and the wind blows its next hit away.`,
  deals: (damage, { streak }) => (streak >= 2 ? 0 : damage),
};

export const holdsAGift: Trait = {
  describe: () => msg`Beat it, and there is always Catnip inside.`,
  drops: 'catnip',
};

export const fallsApart = (hp: number): Trait => ({
  describe: () => msg`At ${hp} health it comes apart, and its hits do only 1.`,
  deals: (damage, { enemyHp }) => (enemyHp <= hp ? 1 : damage),
});

export const foldsInHalf: Trait = {
  describe: () => msg`Your fifth right answer folds his health in half!`,
  takes: (damage, { correct, enemyHp }) =>
    correct === 5 ? Math.max(damage, Math.ceil(enemyHp / 2)) : damage,
};
