import { msg } from '@lingui/core/macro';
import type { Trait } from '../../../rules/regions/region';

export const ticksAndTocks: Trait = {
  describe: () => msg`Tick, TOCK! Every second right answer hits twice as hard.`,
  takes: (damage, { correct }) => (correct % 2 === 0 ? 2 * damage : damage),
};

export const hasAShell: Trait = {
  describe: () => msg`Your first hit only cracks its shell. Keep going!`,
  takes: (damage, { correct }) => (correct === 1 ? 1 : damage),
};

export const fallsShort: Trait = {
  describe: () => msg`It measured wrong, so its first hit falls short.`,
  deals: (damage, { answered, correct }) => (answered - correct === 1 ? 0 : damage),
};

export const packsALunch: Trait = {
  describe: () => msg`Beat it, and it always shares a Sardine.`,
  drops: 'sardine',
};

export const windsUp = (hp: number): Trait => ({
  describe: () => msg`At ${hp} health he winds up: his hits and yours do 1 more.`,
  takes: (damage, { enemyHp }) => damage + Number(enemyHp <= hp),
  deals: (damage, { enemyHp }) => damage + Number(enemyHp <= hp),
});
