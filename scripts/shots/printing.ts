import { entersCorner } from '../../e2e/support/teacher';
import { backupText } from '../../src/testing/children';
import { someClass } from '../../src/testing/class';
import type { Tour } from './tour';

export const printing: Tour = async (teacher, shoot) => {
  await teacher.opensWith(backupText(...someClass(2, 120)));
  await entersCorner(teacher, 'tab-print');
  await shoot('print');
  await teacher.press('assign-equal-groups');
  for (const kind of ['skills', 'needs', 'cards', 'certificates', 'notes']) {
    await teacher.press(`print-${kind}`);
    if (kind === 'notes') await shoot('print-choices');
    await teacher.press('see-pages');
    await teacher.find('printout').waitFor();
    await shoot(`print-${kind}`);
    await teacher.press('leave-preview');
  }
};
