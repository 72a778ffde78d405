import { msg } from '@lingui/core/macro';
import type { Idea } from '../../../rules/shrines/puzzle';

export const IDEAS: readonly Idea[] = [
  { from: 1, name: msg`Cut a whole into equal parts`, grade: 3, standards: ['3.NF.A.1'] },
  { from: 6, name: msg`Same length, different fraction`, grade: 3, standards: ['3.NF.A.3', '4.NF.A.1'] },
  { from: 11, name: msg`Cut a piece again`, grade: 4, standards: ['4.NF.A.1', '4.NF.B.3'] },
  { from: 16, name: msg`Three bridges from one plank`, grade: 4, standards: ['4.NF.B.3', '4.NF.A.1'] },
  { from: 21, name: msg`Bridges with mixed numbers`, grade: 4, standards: ['4.NF.B.3'] },
  { from: 26, name: msg`Cut tenths into hundredths`, grade: 4, standards: ['4.NF.C.6', '4.NF.C.5'] },
  { from: 31, name: msg`Divide a plank of any length`, grade: 5, standards: ['5.NF.B.3', '5.NF.B.4'] },
  { from: 36, name: msg`Plan three cuts`, grade: 5, standards: ['5.NF.A.1', '5.NF.B.7'] },
];
