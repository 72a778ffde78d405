import { msg } from '@lingui/core/macro';
import { defineEnemy } from '../define-enemy';
import { DIVINER, WANDERERS as DUNES } from '../desert-dunes/enemies';
import { WANDERERS as CAVERN } from '../frostbite-cavern/enemies';
import { WANDERERS as MEADOW } from '../meadow-maze/enemies';
import { WANDERERS as VILLAGE } from '../sunny-village/enemies';
import { hidesTheClock } from '../traits';

const raven = defineEnemy('shadow-castle', {
  id: 'ratio-raven',
  name: msg`Ratio Raven`,
  rank: 'common',
  hp: 5,
  skills: ['proportions', 'unit-rates'],
});

const wraith = defineEnemy('shadow-castle', {
  id: 'percent-wraith',
  name: msg`Percent Wraith`,
  rank: 'common',
  hp: 6,
  skills: ['percent-of', 'find-whole-or-percent', 'discounts'],
});

const imp = defineEnemy('shadow-castle', {
  id: 'minus-imp',
  name: msg`Minus Imp`,
  rank: 'common',
  hp: 6,
  skills: ['order-negatives', 'add-subtract-negatives', 'multiply-divide-negatives'],
});

const knight = defineEnemy('shadow-castle', {
  id: 'shadow-knight',
  name: msg`Shadow Knight`,
  rank: 'elite',
  hp: 10,
  skills: ['order-of-operations'],
});

/** From the entrance to the boss door. */
export const WANDERERS = [raven, wraith, imp, raven, wraith, knight, imp, wraith, imp, knight];

export const PROFESSOR = defineEnemy('shadow-castle', {
  id: 'professor-negativus',
  name: msg`Professor Negativus`,
  rank: 'boss',
  hp: 40,
  traits: [hidesTheClock],
  skills: [
    ...new Set([VILLAGE, MEADOW, DUNES, DIVINER, CAVERN, WANDERERS].flat().flatMap(({ skills }) => skills)),
  ],
});
