import { writeClassSettings } from '../classroom/settings';
import { keysOf, PLAYER_STORES, type Writer } from '../database';
import { GAMES } from '../games';
import { mergePack } from '../packs/store';
import { playerFormat } from '../players';
import { appendAnswers } from '../record';
import { replaceSave, saveFromRow, saveToRow, type Save } from '../saves';
import { addScores } from '../scores';
import { shelve } from '../shelf';
import { writePlayer } from '../write-player';
import { planRestore, type ChildPlan, type OpenedFile, type RestoreChoices, type SavePlan } from './plan';

/** Moves all that is stored under a child's other id. Rows move as they are, readable or not. */
async function moveRows(transaction: Writer, from: string, to: string, now: number): Promise<void> {
  const answers = transaction.objectStore('answers');
  let block = (await answers.openKeyCursor(keysOf(to), 'prev'))?.key[1] ?? -1;
  for (const row of await answers.getAll(keysOf(from))) await answers.put(row, [to, ++block]);

  for (const name of ['scores', 'shelf'] as const) {
    const store = transaction.objectStore(name);
    for (const key of await store.getAllKeys(keysOf(from)))
      await store.put(await store.get(key), [to, key[1]]);
  }
  // A save that can be read is in the plan already.
  for (const game of GAMES) {
    const row = await transaction.objectStore('saves').get([from, game]);
    if (row === undefined || saveFromRow(game, row).status === 'ok') continue;
    await shelve(transaction, to, { what: game, row, revision: null, at: now });
    const spare = saveFromRow(game, await transaction.objectStore('spares').get([from, game]));
    if (spare.status === 'ok') await shelveSave(transaction, to, spare.value, now);
  }
  for (const name of PLAYER_STORES) await transaction.objectStore(name).delete(keysOf(from));
}

async function shelveSave(transaction: Writer, player: string, save: Save, at: number): Promise<void> {
  await shelve(transaction, player, { what: save.game, row: saveToRow(save), revision: save.revision, at });
}

async function settleSave(
  transaction: Writer,
  player: string,
  { game, kept, shelved }: SavePlan,
  now: number,
): Promise<void> {
  const stored = saveFromRow(game, await transaction.objectStore('saves').get([player, game]));
  if (kept && !(stored.status === 'ok' && stored.value.revision === kept.save.revision)) {
    await replaceSave(transaction, player, kept.save, now);
    await transaction.objectStore('shelf').delete([player, kept.save.revision]);
  }
  for (const { save } of shelved) await shelveSave(transaction, player, save, now);
}

async function restoreChild(transaction: Writer, plan: ChildPlan, now: number): Promise<void> {
  const { id, otherIds } = plan.player;
  const players = transaction.objectStore('players');
  for (const old of [id, ...otherIds]) {
    const row = await players.get(old);
    const { status } = playerFormat.read(row);
    const goes = old !== id || status === 'damaged';
    if (goes && row !== undefined && status !== 'ok')
      await shelve(transaction, id, { what: 'player', row, revision: null, at: now });
    if (goes) await players.delete(old);
    await transaction.objectStore('deleted').delete(old);
  }
  for (const other of otherIds) await moveRows(transaction, other, id, now);

  await writePlayer(transaction, plan.player);
  await appendAnswers(transaction, id, plan.newAnswers);
  await addScores(transaction, id, plan.scores);
  for (const save of plan.saves) await settleSave(transaction, id, save, now);
}

/** Adds the files to what is here. Returns false, having written nothing, where that would be too many players. */
export async function restoreFiles(
  transaction: Writer,
  files: readonly OpenedFile[],
  choices: RestoreChoices,
  now: number,
): Promise<boolean> {
  const { children, deletedPacks, tooMany } = await planRestore(transaction, files, choices);
  if (tooMany) return false;
  for (const child of children) await restoreChild(transaction, child, now);
  const leftOut = new Set(choices.leaveDeletedPacks ? deletedPacks.map(({ id }) => id) : []);
  for (const { packs = [], settings } of files) {
    for (const pack of packs) if (!leftOut.has(pack.id)) await mergePack(transaction, pack);
    if (settings) await writeClassSettings(transaction, settings);
  }
  return true;
}
