import { setsPin } from '../../e2e/support/teacher';
import { AdventureDriver } from '../../src/testing/adventure-driver';
import { backupText, someAnswer, someChild } from '../../src/testing/children';
import type { Tour } from './tour';

const adventure = new AdventureDriver().winBattles(1).state;

/** Each tablet made its own Aarav and Bea. */
function tabletFile(tablet: number) {
  const children = ['Aarav', 'Bea'].map((name) => {
    const { player, saves } = someChild({ name, adventure, cat: name.length });
    const id = `${name}-${tablet}`;
    return {
      player: { ...player, id },
      saves: saves.map((save) => ({ ...save, revision: id, savedAt: save.savedAt + tablet * 3_600_000 })),
      answers: [someAnswer(tablet, { id })],
      scores: [
        {
          id,
          game: 'castle',
          board: 'easy',
          name,
          points: 90 * tablet,
          tiebreak: 0,
          details: {},
          at: player.createdAt,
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
  await teacher.presses('open-teacher', 'tab-roster', 'roster-add');
  await teacher.find('roster-names').fill('Aarav\nBea\nMaximiliana Fernández\nمحمد\n小雨\nNoor\nTheo');
  await shoot('corner-add-names');
  await teacher.presses('confirm-names', 'roster-player');
  await teacher.find('roster-pace').selectOption('No timer');
  await shoot('corner-child');
  await teacher.press('roster-delete');
  await shoot('corner-delete');
  await teacher.presses('confirm-delete', 'roster-everyone');
  await shoot('corner-everyone');
  await teacher.find('roster-grade').selectOption('Grade 3');
  await teacher.find('roster-pace').selectOption('Relaxed');
  await teacher.press('roster-save');
  await shoot('corner-roster');

  await teacher.press('tab-backups');
  await shoot('corner-backups');
  await teacher.find('backup-file').setInputFiles([1, 2].map(tabletFile));
  await teacher.press('merge-names');
  await shoot('corner-merge');
  await teacher.presses('confirm-restore', 'tab-roster', 'open-entries');
  await shoot('corner-entries');
  await teacher.press('close');

  await teacher.presses('tab-setup', 'set-pin');
  await shoot('corner-set-pin');
  await teacher.press('close');
  await setsPin(teacher, '2468');
  await shoot('corner-setup');
  await teacher.press('leave-teacher');
  await teacher.picksOwnCard();
  await teacher.press('open-settings');
  await shoot('settings-by-teacher');
  await teacher.presses('open-backup', 'restore-backup');
  await shoot('ask-your-teacher');
  await teacher.presses('close', 'close', 'close', 'open-teacher');
  await shoot('corner-pin');
  await teacher.presses('forgot-pin', 'leave-teacher', 'switch-player');
  await shoot('players-pin-wait');
};
