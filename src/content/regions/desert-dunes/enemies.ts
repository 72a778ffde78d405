import { msg } from '@lingui/core/macro';
import { defineEnemy } from '../define-enemy';
import { mends, reshuffles } from '../traits';

const scarab = defineEnemy('desert-dunes', {
  id: 'sand-scarab',
  name: msg`Sand Scarab`,
  rank: 'common',
  hp: 5,
  skills: ['quotient-and-remainder'],
});

const mummy = defineEnemy('desert-dunes', {
  id: 'mummy-cat',
  name: msg`Mummy Cat`,
  rank: 'common',
  hp: 5,
  traits: [mends(1)],
  skills: ['equal-shares', 'division-facts', 'remainder-stories'],
});

const fox = defineEnemy('desert-dunes', {
  id: 'mirage-fox',
  name: msg`Mirage Fox`,
  rank: 'common',
  hp: 6,
  traits: [reshuffles(5)],
  skills: ['division-facts', 'missing-number-division'],
});

const worm = defineEnemy('desert-dunes', {
  id: 'dune-worm',
  name: msg`Dune Worm`,
  rank: 'elite',
  hp: 8,
  skills: ['long-division', 'two-digit-divisors'],
});

/** From the entrance to the boss door. */
export const WANDERERS = [mummy, fox, mummy, scarab, fox, scarab, worm, mummy, scarab, worm];

export const DIVINER = defineEnemy('desert-dunes', {
  id: 'the-diviner',
  name: msg`The Diviner`,
  rank: 'boss',
  hp: 30,
  skills: ['division-stories', 'remainder-stories'],
});
