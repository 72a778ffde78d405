import { msg } from '@lingui/core/macro';
import type { Trait } from '../../../rules/regions/region';

export const countsUp: Trait = {
  describe: () => msg`Your hits follow a pattern: 1, then 2, then 3.`,
  takes: (_, { correct }) => correct,
};

export const hitsOnOddTurns: Trait = {
  describe: () => msg`It can hit only on odd turns: the first, the third, the fifth.`,
  deals: (damage, { answered }) => (answered % 2 === 1 ? damage : 0),
};

export const climbsWithAStreak: Trait = {
  describe: () => msg`Raise the bar! From two right in a row, your hits do 2 more.`,
  takes: (damage, { streak }) => (streak >= 2 ? damage + 2 : damage),
};

export const keepsItEqual: Trait = {
  describe: () => msg`It keeps both sides equal: its hits and yours all do 2.`,
  takes: () => 2,
  deals: () => 2,
};

export const spillsTheDipper: Trait = {
  describe: () => msg`Her dipper has seven stars. Your seventh right answer hits for 7!`,
  takes: (damage, { correct }) => (correct === 7 ? 7 : damage),
};
