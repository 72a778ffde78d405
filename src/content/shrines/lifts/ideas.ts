import { msg } from '@lingui/core/macro';
import type { Idea } from '../../../rules/shrines/puzzle';

export const IDEAS: readonly Idea[] = [
  { from: 1, name: msg`Above and below zero`, grade: 6, standards: ['6.NS.C.5', '6.NS.C.6'] },
  { from: 6, name: msg`Adding ups and downs`, grade: 7, standards: ['7.NS.A.1'] },
  { from: 11, name: msg`Subtracting a negative`, grade: 7, standards: ['7.NS.A.1'] },
  { from: 16, name: msg`Cutting off and tying on`, grade: 7, standards: ['7.NS.A.1', '7.NS.A.3'] },
  { from: 21, name: msg`Gears and ratios`, grade: 7, standards: ['6.RP.A.3', '7.RP.A.2'] },
  { from: 26, name: msg`Gears that reverse`, grade: 7, standards: ['7.NS.A.2', '7.RP.A.2'] },
  { from: 31, name: msg`The same x in every crate`, grade: 7, standards: ['6.EE.B.5', '7.EE.B.4'] },
  { from: 36, name: msg`Two lifts that meet`, grade: 7, standards: ['6.EE.B.5', '7.EE.B.4'] },
];
