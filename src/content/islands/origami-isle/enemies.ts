import { msg } from '@lingui/core/macro';
import { defineEnemy } from '../../regions/define-enemy';
import { asksTwice } from '../../regions/traits';
import { blowsAway, fallsApart, foldsInHalf, holdsAGift } from './traits';

const gator = defineEnemy('origami-isle', {
  id: 'angle-gator',
  name: msg`Angle Gator`,
  rank: 'common',
  hp: 4,
  traits: [asksTwice],
  skills: [
    'name-shapes',
    'make-shapes',
    'what-makes-a-shape',
    'sides-and-angles',
    'quadrilaterals',
    'lines-and-angles',
    'use-a-protractor',
    'add-angles',
    'shape-families',
    'triangle-areas',
    'angle-equations',
    'possible-triangles',
  ],
});

const ray = defineEnemy('origami-isle', {
  id: 'kite-ray',
  name: msg`Kite Ray`,
  rank: 'common',
  hp: 6,
  traits: [blowsAway],
  skills: [
    'where-is-it',
    'name-shapes',
    'halves-and-fourths',
    'halves-thirds-fourths',
    'quadrilaterals',
    'equal-areas',
    'symmetry',
    'classify-shapes',
    'plot-points',
    'four-quadrants',
    'grid-distances',
    'scale-drawings',
    'circles',
  ],
});

const boxfish = defineEnemy('origami-isle', {
  id: 'boxfish',
  name: msg`Boxfish`,
  rank: 'common',
  hp: 6,
  traits: [holdsAGift],
  skills: [
    'flat-or-solid',
    'join-shapes',
    'what-makes-a-shape',
    'rows-and-columns',
    'sides-and-angles',
    'count-squares',
    'rectangle-area',
    'rectangle-formulas',
    'count-cubes',
    'box-volume',
    'fraction-volumes',
    'nets',
    'slices',
    'prisms',
  ],
});

const rex = defineEnemy('origami-isle', {
  id: 'tangram-rex',
  name: msg`Tangram Rex`,
  rank: 'elite',
  hp: 9,
  traits: [fallsApart(5)],
  skills: [
    'make-shapes',
    'name-shapes',
    'join-shapes',
    'halves-and-fourths',
    'halves-thirds-fourths',
    'rows-and-columns',
    'split-areas',
    'perimeter',
    'equal-areas',
    'classify-shapes',
    'rectangle-formulas',
    'shape-families',
    'box-volume',
    'triangle-areas',
    'nets',
    'circles',
    'scale-drawings',
  ],
});

/** From the entrance to the boss door. */
export const WANDERERS = [ray, boxfish, gator, ray, gator, boxfish, rex, ray, gator, rex];

export const PAPER_TIGER = defineEnemy('origami-isle', {
  id: 'the-paper-tiger',
  name: msg`The Paper Tiger`,
  rank: 'boss',
  hp: 24,
  traits: [foldsInHalf],
  skills: [...new Set(WANDERERS.flatMap(({ skills }) => skills))],
});
