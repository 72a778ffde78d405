import { msg } from '@lingui/core/macro';
import type { Idea } from '../../../rules/shrines/puzzle';

export const IDEAS: readonly Idea[] = [
  { from: 1, name: msg`Equal lanes`, grade: 3, standards: ['3.OA.A.2', '3.OA.A.4'] },
  { from: 6, name: msg`Dividing twice`, grade: 3, standards: ['3.OA.B.6', '3.OA.C.7'] },
  { from: 11, name: msg`Some are left over`, grade: 4, standards: ['4.NBT.B.6'] },
  { from: 16, name: msg`Two gates with remainders`, grade: 4, standards: ['4.NBT.B.6'] },
  { from: 21, name: msg`Working back to the herd`, grade: 4, standards: ['4.NBT.B.6', '4.OA.A.3'] },
  { from: 26, name: msg`Herds of hundreds`, grade: 4, standards: ['4.NBT.B.6'] },
  { from: 31, name: msg`Three gates`, grade: 4, standards: ['4.NBT.B.6', '4.OA.A.3'] },
  { from: 36, name: msg`Dividing by 11 and 12`, grade: 5, standards: ['5.NBT.B.6'] },
];
