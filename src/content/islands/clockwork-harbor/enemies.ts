import { msg } from '@lingui/core/macro';
import { defineEnemy } from '../../regions/define-enemy';
import { fallsShort, hasAShell, packsALunch, ticksAndTocks, windsUp } from './traits';

const gull = defineEnemy('clockwork-harbor', {
  id: 'tick-tock-gull',
  name: msg`Tick-Tock Gull`,
  rank: 'common',
  hp: 6,
  traits: [ticksAndTocks],
  skills: [
    'longer-heavier',
    'count-on',
    'hours-and-half-hours',
    'five-minutes',
    'time-to-the-minute',
    'elapsed-time',
    'convert-units',
    'measurement-stories',
    'convert-in-stories',
    'unit-rates',
    'complex-rates',
  ],
});

const crab = defineEnemy('clockwork-harbor', {
  id: 'penny-pincher',
  name: msg`Penny Pincher`,
  rank: 'common',
  hp: 5,
  traits: [hasAShell],
  skills: [
    'sort-and-count',
    'count-out',
    'tens-and-ones',
    'count-money',
    'mass-and-liquid',
    'measurement-stories',
    'add-subtract-decimals',
    'unit-rates',
    'percent-of',
    'discounts',
    'percent-change',
  ],
});

const eel = defineEnemy('clockwork-harbor', {
  id: 'inch-eel',
  name: msg`Inch Eel`,
  rank: 'common',
  hp: 6,
  traits: [fallsShort],
  skills: [
    'longer-heavier',
    'order-lengths',
    'measure-with-units',
    'use-a-ruler',
    'choose-units',
    'length-stories',
    'fraction-inch-plots',
    'perimeter',
    'convert-units',
    'convert-in-stories',
    'ratio-tables',
    'scale-drawings',
  ],
});

const walrus = defineEnemy('clockwork-harbor', {
  id: 'hefty-walrus',
  name: msg`Hefty Walrus`,
  rank: 'elite',
  hp: 8,
  traits: [packsALunch],
  skills: [
    'longer-heavier',
    'sort-and-count',
    'order-lengths',
    'measure-with-units',
    'choose-units',
    'length-stories',
    'mass-and-liquid',
    'convert-units',
    'measurement-stories',
    'convert-in-stories',
    'fraction-plots',
    'proportions',
    'unit-rates',
    'complex-rates',
    'constant-of-proportionality',
  ],
});

/** From the entrance to the boss door. */
export const WANDERERS = [eel, gull, crab, gull, eel, crab, walrus, gull, crab, walrus];

export const ADMIRAL = defineEnemy('clockwork-harbor', {
  id: 'admiral-octoclock',
  name: msg`Admiral Octoclock`,
  rank: 'boss',
  hp: 24,
  traits: [windsUp(12)],
  skills: [...new Set(WANDERERS.flatMap(({ skills }) => skills))],
});
