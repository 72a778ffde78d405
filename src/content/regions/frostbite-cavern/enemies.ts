import { msg } from '@lingui/core/macro';
import { defineEnemy } from '../define-enemy';
import { setsTimer } from '../traits';

const penguin = defineEnemy('frostbite-cavern', {
  id: 'pie-penguin',
  name: msg`Pie Penguin`,
  rank: 'common',
  hp: 6,
  skills: [
    'name-a-fraction',
    'equivalent-fractions',
    'subtract-like-fractions',
    'subtract-unlike-fractions',
    'fraction-times-whole',
  ],
});

const frog = defineEnemy('frostbite-cavern', {
  id: 'ice-frog',
  name: msg`Ice Frog`,
  rank: 'common',
  hp: 5,
  skills: ['compare-fractions'],
});

const bat = defineEnemy('frostbite-cavern', {
  id: 'crystal-bat',
  name: msg`Crystal Bat`,
  rank: 'common',
  hp: 6,
  traits: [setsTimer(12)],
  skills: [
    'fraction-to-decimal',
    'decimal-to-fraction',
    'compare-decimals',
    'add-subtract-decimals',
    'powers-of-ten',
  ],
});

const golem = defineEnemy('frostbite-cavern', {
  id: 'snow-golem',
  name: msg`Snow Golem`,
  rank: 'elite',
  hp: 9,
  skills: ['add-like-fractions', 'add-unlike-fractions'],
});

/** From the entrance to the boss door. */
export const WANDERERS = [frog, penguin, bat, penguin, frog, golem, bat, penguin, bat, golem];

export const GLACIUS = defineEnemy('frostbite-cavern', {
  id: 'glacius',
  name: msg`Glacius the Fraction Dragon`,
  rank: 'boss',
  hp: 30,
  skills: [penguin, frog, bat, golem].flatMap(({ skills }) => skills),
});
