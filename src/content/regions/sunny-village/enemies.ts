import { msg } from '@lingui/core/macro';
import { defineEnemy } from '../define-enemy';

const piglet = defineEnemy('sunny-village', {
  id: 'plus-piglet',
  name: msg`Plus Piglet`,
  rank: 'common',
  hp: 5,
  skills: ['add-within-20', 'add-three-numbers', 'add-within-100'],
});

const toad = defineEnemy('sunny-village', {
  id: 'take-away-toad',
  name: msg`Take-Away Toad`,
  rank: 'common',
  hp: 6,
  skills: ['subtract-within-20', 'subtract-within-100'],
});

const bunny = defineEnemy('sunny-village', {
  id: 'blank-bunny',
  name: msg`Blank Bunny`,
  rank: 'common',
  hp: 6,
  skills: ['missing-number', 'tens-and-ones', 'compare-numbers'],
});

const goose = defineEnemy('sunny-village', {
  id: 'tally-goose',
  name: msg`Tally Goose`,
  rank: 'elite',
  hp: 10,
  skills: ['add-within-1000', 'subtract-within-1000', 'rounding', 'add-subtract-stories'],
});

/** From the entrance to the boss door. */
export const WANDERERS = [piglet, toad, bunny, piglet, toad, goose, bunny, piglet, toad, goose];

export const BARON = defineEnemy('sunny-village', {
  id: 'baron-von-borrow',
  name: msg`Baron von Borrow`,
  rank: 'boss',
  hp: 20,
  skills: [piglet, toad, bunny, goose].flatMap(({ skills }) => skills),
});
