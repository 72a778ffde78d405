import type { Answer } from '../../rules/learner/answer';
import type { Reader, Writer } from '../database';
import { playerFormat } from '../players';
import { appendAnswers, inOrder, readRecord } from '../record';
import { readSlot, replaceSave, saveToRow, type Save } from '../saves';
import { addScores } from '../scores';
import { shelve } from '../shelf';
import { writePlayer } from '../write-player';
import type { ChildData } from './file';

/** How a backup's save stands to the one on this device. */
export type Standing = 'new' | 'same' | 'later' | 'earlier';

/** What restoring one child would do. */
export interface RestorePlan {
  child: ChildData;
  isNew: boolean;
  newAnswers: Answer[];
  saves: { save: Save; standing: Standing }[];
}

async function standingOf(transaction: Reader, player: string, save: Save): Promise<Standing> {
  const slot = await readSlot(transaction, player, save.game);
  if (slot.status === 'newer') return 'earlier';
  if (slot.status !== 'ok') return 'new';
  if (slot.save.revision === save.revision) return 'same';
  return save.savedAt > slot.save.savedAt ? 'later' : 'earlier';
}

export async function planRestore(transaction: Reader, child: ChildData): Promise<RestorePlan> {
  const { id } = child.player;
  const known = new Set((await readRecord(transaction, id)).answers.map((answer) => answer.id));
  const saves: RestorePlan['saves'] = [];
  for (const save of child.saves) saves.push({ save, standing: await standingOf(transaction, id, save) });
  return {
    child,
    isNew: (await transaction.objectStore('players').getKey(id)) === undefined,
    newAnswers: inOrder(child.answers).filter((answer) => !known.has(answer.id)),
    saves,
  };
}

/** Adds the child's answers to those here. Of two saves the later is played, and the other goes onto the shelf. */
export async function restoreChild(
  transaction: Writer,
  child: ChildData,
  { preferBackup, now }: { preferBackup: boolean; now: number },
): Promise<void> {
  const { id } = child.player;
  const { newAnswers, saves } = await planRestore(transaction, child);

  const row = await transaction.objectStore('players').get(id);
  if (row !== undefined && playerFormat.read(row).status === 'damaged') {
    await shelve(transaction, id, { what: 'player', row, revision: null, at: now });
    await transaction.objectStore('players').delete(id);
  }
  await writePlayer(transaction, child.player);
  await appendAnswers(transaction, id, newAnswers);
  await addScores(transaction, id, child.scores);

  for (const { save, standing } of saves) {
    if (standing === 'same') continue;
    const replaced =
      (standing !== 'earlier' || preferBackup) && (await replaceSave(transaction, id, save, now));
    if (!replaced) {
      await shelve(transaction, id, {
        what: save.game,
        row: saveToRow(save),
        revision: save.revision,
        at: now,
      });
    }
  }
}
