import { choosesPin, passesGate, typesPin } from '../../e2e/support/teacher';
import { AdventureDriver } from '../../src/testing/adventure-driver';
import { backupText, SOME_TIME, someAnswer, someChild } from '../../src/testing/children';
import type { Tour } from './tour';

/** Each tablet made its own Aarav and Bea. */
function tabletFile(tablet: number) {
  const children = ['Aarav', 'Bea'].map((name) => {
    const id = `${name}-${tablet}`;
    const adventure = new AdventureDriver().winBattles(tablet).state;
    const answers = [someAnswer(tablet, { id })];
    return {
      ...someChild({ id, name, adventure, cat: name.length + tablet, answers }),
      scores: [
        {
          id,
          game: 'castle',
          board: 'easy',
          name,
          points: 90 * tablet,
          tiebreak: 0,
          details: {},
          at: SOME_TIME,
        },
      ],
    };
  });
  return {
    name: `tablet-${tablet}.json`,
    mimeType: 'application/json',
    buffer: Buffer.from(backupText(...children)),
  };
}

export const corner: Tour = async (teacher, shoot) => {
  await teacher.opens();
  await teacher.press('open-teacher');
  await shoot('corner-question');
  await passesGate(teacher);
  await teacher.presses('tab-roster', 'roster-add');
  await teacher.find('roster-names').fill('Aarav\nBea\nMaximiliana Fernández\nمحمد\n小雨\nNoor\nTheo');
  await shoot('corner-add-names');
  await teacher.press('confirm-names');
  await shoot('corner-set-pin');
  await choosesPin(teacher);
  await teacher.press('roster-player');
  await teacher.find('roster-pace').selectOption({ index: 3 });
  await shoot('corner-child');
  await teacher.press('roster-delete');
  await shoot('corner-delete');
  await teacher.presses('confirm-delete', 'roster-everyone');
  await shoot('corner-everyone');
  await teacher.find('roster-grade').selectOption({ index: 4 });
  await teacher.find('roster-pace').selectOption({ index: 3 });
  await teacher.press('roster-save');
  await teacher.press('roster-supports');
  await teacher.press(teacher.find('supports-child').nth(4));
  await teacher.find('support-readAloud').selectOption('on');
  await teacher.find('support-widerSpacing').selectOption('on');
  await shoot('corner-supports');
  await teacher.press('supports-save');
  await shoot('corner-roster');
  await teacher.find('erase-now').scrollIntoViewIfNeeded();
  await shoot('corner-deleted');
  await teacher.press('erase-now');
  await shoot('corner-erase');
  await teacher.presses('keep', 'show-passwords');
  await shoot('corner-passwords');

  await teacher.press('tab-backups');
  await shoot('corner-backups');
  await teacher.find('backup-file').setInputFiles([1, 2].map(tabletFile));
  await teacher.press('merge-names');
  await shoot('corner-merge');
  await teacher.presses('confirm-restore', 'tab-roster', 'open-entries');
  await shoot('corner-entries');
  await teacher.press('close');
  await teacher.press(teacher.find('roster-player').first());
  await teacher.find('bring-back').scrollIntoViewIfNeeded();
  await shoot('corner-joined');
  await teacher.press('roster-part');
  await shoot('corner-part');
  await teacher.presses('confirm-part', 'tab-setup');
  await shoot('corner-setup');

  await teacher.press('leave-teacher');
  await teacher.press(teacher.find('player-card').filter({ hasText: 'Noor' }));
  await teacher.press('picture-4');
  await shoot('password');
  await teacher.press('ask-teacher');
  await typesPin(teacher);
  await teacher.press('open-settings');
  await shoot('settings-by-teacher');
  await teacher.press('edit-profile');
  await shoot('about-me-on-roster');
  await teacher.presses('close', 'open-backup', 'restore-backup');
  await shoot('ask-your-teacher');
  await teacher.presses('close', 'close', 'close', 'open-teacher');
  await shoot('corner-pin');
  await teacher.presses('forgot-pin', 'leave-teacher', 'switch-player');
  await shoot('players-pin-wait');
};
