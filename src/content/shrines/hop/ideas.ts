import { msg } from '@lingui/core/macro';
import type { Idea } from '../../../rules/shrines/puzzle';

export const IDEAS: readonly Idea[] = [
  { from: 1, name: msg`One jump forward`, grade: 0, standards: ['K.OA.A.1', 'K.OA.A.2'] },
  { from: 5, name: msg`Jumping back`, grade: 0, standards: ['K.OA.A.1', 'K.OA.A.2'] },
  { from: 9, name: msg`Two jumps`, grade: 1, standards: ['1.OA.C.5', '1.OA.D.8'] },
  { from: 13, name: msg`Jumps within 20`, grade: 1, standards: ['1.OA.C.6', '1.OA.D.8'] },
  { from: 17, name: msg`Three jumps`, grade: 1, standards: ['1.OA.C.6', '1.OA.D.8'] },
  { from: 22, name: msg`Jumps of tens and ones`, grade: 2, standards: ['2.NBT.B.5'] },
  { from: 27, name: msg`Two-digit jumps`, grade: 2, standards: ['2.NBT.B.5'] },
  { from: 31, name: msg`Cards that go both ways`, grade: 3, standards: ['2.NBT.B.5', '3.NBT.A.2'] },
  { from: 36, name: msg`Four jumps`, grade: 3, standards: ['2.NBT.B.5', '3.NBT.A.2'] },
];
