import { msg } from '@lingui/core/macro';
import type { Idea } from '../../../rules/shrines/puzzle';

export const IDEAS: readonly Idea[] = [
  { from: 1, name: msg`Rows of squares`, grade: 2, standards: ['2.G.A.2'] },
  { from: 6, name: msg`Three beds`, grade: 3, standards: ['3.MD.C.6'] },
  { from: 11, name: msg`Multiply the sides`, grade: 3, standards: ['3.MD.C.7', '3.OA.C.7'] },
  { from: 16, name: msg`Find the missing side`, grade: 3, standards: ['3.MD.C.7', '3.OA.A.4'] },
  { from: 21, name: msg`L-shaped fields`, grade: 3, standards: ['3.MD.C.7'] },
  { from: 26, name: msg`Around the pond`, grade: 4, standards: ['4.MD.A.3'] },
  { from: 31, name: msg`Sides longer than ten`, grade: 4, standards: ['4.MD.A.3', '4.NBT.B.5'] },
  { from: 36, name: msg`Factor pairs for five beds`, grade: 4, standards: ['4.OA.B.4', '4.MD.A.3'] },
];
