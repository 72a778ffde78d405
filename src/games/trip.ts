import { msg, plural } from '@lingui/core/macro';
import { SKILLS } from '../content/skills';
import { TODAY_PROGRESS, type Today } from '../rules/trip/today';
import { todayFormat } from '../storage/trip/format';
import type { Game, Saving } from './game';

const saving: Saving<Today> = {
  format: todayFormat,
  progress: TODAY_PROGRESS,
  describe: ({ stats: { answered } }) => msg`${plural(answered, { one: '# answer', other: '# answers' })}`,
  canResume: ({ trip }) => trip !== null,
  fitsThisVersion({ trip, battle }) {
    const skill = (battle ?? trip?.talk)?.question.skill;
    return !skill || SKILLS.some(({ id }) => id === skill);
  },
};

/** It has no tile, because the title gives it a button of its own. Its battles are the adventure's screen `battle`. */
export const TODAY = {
  id: 'today',
  name: msg`Today`,
  folder: 'trip',
  screens: ['trip'],
  onStage: ['trip'],
  sheets: ['trip'],
  saving,
} as const satisfies Game;
