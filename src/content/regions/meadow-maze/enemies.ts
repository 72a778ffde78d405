import { msg } from '@lingui/core/macro';
import { defineEnemy } from '../define-enemy';
import { asksTwice, hurries } from '../traits';

const pup = defineEnemy('meadow-maze', {
  id: 'slime-pup',
  name: msg`Slime Pup`,
  rank: 'common',
  hp: 6,
  skills: ['times-tables', 'equal-groups', 'skip-counting'],
});

const cactus = defineEnemy('meadow-maze', {
  id: 'cactus-sprite',
  name: msg`Cactus Sprite`,
  rank: 'common',
  hp: 5,
  traits: [asksTwice],
  skills: ['times-tables', 'missing-factor'],
});

const cloud = defineEnemy('meadow-maze', {
  id: 'cloud-bully',
  name: msg`Cloud Bully`,
  rank: 'common',
  hp: 6,
  traits: [hurries(3)],
  skills: ['multiples-of-ten', 'factors-and-multiples', 'chained-products'],
});

const bumble = defineEnemy('meadow-maze', {
  id: 'bumble-bruiser',
  name: msg`Bumble Bruiser`,
  rank: 'elite',
  hp: 9,
  skills: ['multiply-by-one-digit', 'multiply-two-digits', 'multiplication-stories'],
});

/** From the entrance to the boss door. */
export const WANDERERS = [pup, pup, cactus, cloud, pup, bumble, cactus, cloud, cactus, bumble];

export const COUNT = defineEnemy('meadow-maze', {
  id: 'count-multiplico',
  name: msg`Count Multiplico`,
  rank: 'boss',
  hp: 30,
  skills: ['chained-products'],
});
