import { msg } from '@lingui/core/macro';
import { defineEnemy } from '../../regions/define-enemy';
import { climbsWithAStreak, countsUp, hitsOnOddTurns, keepsItEqual, spillsTheDipper } from './traits';

const moth = defineEnemy('starlight-observatory', {
  id: 'pattern-moth',
  name: msg`Pattern Moth`,
  rank: 'common',
  hp: 6,
  traits: [countsUp],
  skills: [
    'count-on',
    'count-to-120',
    'ten-more-ten-less',
    'skip-counting',
    'odd-or-even',
    'table-patterns',
    'follow-a-rule',
    'two-patterns',
    'exponents',
    'two-variables',
    'write-with-letters',
    'expand-and-factor',
    'rewrite-to-see',
  ],
});

const raccoon = defineEnemy('starlight-observatory', {
  id: 'dicey-raccoon',
  name: msg`Dicey Raccoon`,
  rank: 'common',
  hp: 5,
  traits: [hitsOnOddTurns],
  skills: [
    'how-many',
    'more-or-fewer',
    'first-graphs',
    'compare-with-signs',
    'odd-or-even',
    'length-plots',
    'scaled-graphs',
    'factors-and-multiples',
    'eighths-plots',
    'fraction-plots',
    'statistical-questions',
    'describe-data',
    'likelihood',
    'probability-models',
    'compound-events',
  ],
});

const giraffe = defineEnemy('starlight-observatory', {
  id: 'graph-giraffe',
  name: msg`Graph Giraffe`,
  rank: 'common',
  hp: 6,
  traits: [climbsWithAStreak],
  skills: [
    'sort-and-count',
    'more-or-fewer',
    'first-graphs',
    'picture-and-bar-graphs',
    'length-plots',
    'scaled-graphs',
    'fraction-inch-plots',
    'eighths-plots',
    'fraction-plots',
    'two-patterns',
    'data-displays',
    'center-and-spread',
    'fair-samples',
    'compare-groups',
  ],
});

const bot = defineEnemy('starlight-observatory', {
  id: 'balance-bot',
  name: msg`Balance Bot`,
  rank: 'elite',
  hp: 8,
  traits: [keepsItEqual],
  skills: [
    'number-pairs',
    'compare-to-10',
    'true-equations',
    'missing-number',
    'add-subtract-stories',
    'missing-number-division',
    'two-step-stories',
    'times-as-many',
    'multistep-stories',
    'write-expressions',
    'order-of-operations',
    'evaluate-expressions',
    'equivalent-expressions',
    'test-solutions',
    'one-step-equations',
    'inequalities',
    'two-step-equations',
    'two-step-inequalities',
  ],
});

/** From the entrance to the boss door. */
export const WANDERERS = [moth, giraffe, raccoon, moth, raccoon, giraffe, bot, moth, raccoon, bot];

export const URSA_MIXER = defineEnemy('starlight-observatory', {
  id: 'ursa-mixer',
  name: msg`Ursa Mixer`,
  rank: 'boss',
  hp: 24,
  traits: [spillsTheDipper],
  skills: [...new Set(WANDERERS.flatMap(({ skills }) => skills))],
});
