import { msg, plural } from '@lingui/core/macro';
import { SHRINES_PROGRESS, total, type Shrines } from '../rules/shrines/progress';
import { LEVELS } from '../rules/shrines/puzzle';
import { shrinesFormat } from '../storage/shrines/format';
import type { Game, Saving } from './game';

const saving: Saving<Shrines> = {
  format: shrinesFormat,
  progress: SHRINES_PROGRESS,
  describe(shrines) {
    const stars = total(shrines, 'stars');
    return msg`${plural(stars, { one: '# star', other: '# stars' })} won`;
  },
  canResume: () => true,
  fitsThisVersion: (shrines) => Object.values(shrines).every(({ level }) => level <= LEVELS),
};

export const SHRINES = {
  id: 'shrines',
  name: msg`Shrines`,
  folder: 'shrines',
  screens: ['shrines', 'shrine'],
  icon: 'shared/shrine',
  sheets: ['shrines'],
  saving,
} as const satisfies Game;
