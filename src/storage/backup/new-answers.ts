// A transaction cannot wait for a file, and a year's answers do not fit in memory. So a restore first copies the new
// ones to a store that nothing reads, and its one transaction then moves them into the records.
import { write } from '../database';
import { whole } from '../format';
import { answersFormat, appendAnswers } from '../record';
import { recordInParts } from '../record-in-parts';
import { keysOf, type Writer } from '../stores';
import type { OpenedFile } from './open';
import { readFile } from './read-file';

/** By card, the ids of the files' answers that are not stored here. */
export async function findNewAnswers(files: readonly OpenedFile[]): Promise<Map<string, Set<string>>> {
  const found = new Map<string, Set<string>>();
  for (const card of new Set(files.flatMap(({ answerIds }) => [...answerIds.keys()]))) {
    const ids = new Set(files.flatMap(({ answerIds }) => answerIds.get(card) ?? []));
    for await (const { answers } of recordInParts(card)) for (const { id } of answers) ids.delete(id);
    found.set(card, ids);
  }
  return found;
}

export type AnswerCounts = ReadonlyMap<string, number>;

export const countsOf = (ids: Map<string, Set<string>>): AnswerCounts =>
  new Map([...ids].map(([card, { size }]) => [card, size]));

/** Where one restore's answers wait. */
export type Batch = [day: number, restore: string];

/** Returns the card of each piece that waits, or `null` where a file no longer reads as it did. It empties `wanted`. */
export async function setAside(
  files: readonly OpenedFile[],
  wanted: Map<string, Set<string>>,
  batch: Batch,
): Promise<string[] | null> {
  const cards: string[] = [];
  for (const { file, name, answerIds } of files) {
    if (![...answerIds].some(([card, ids]) => ids.some((id) => wanted.get(card)?.has(id)))) continue;
    const outcome = await readFile(file, name, async (piece) => {
      if (piece.kind !== 'answers') return;
      const answers = piece.answers.filter(({ id }) => wanted.get(piece.card)?.delete(id));
      if (answers.length === 0) return;
      const index = cards.push(piece.card) - 1;
      await write((transaction) =>
        transaction.objectStore('incoming').put(answersFormat.write(answers), [...batch, index]),
      );
    });
    if (typeof outcome === 'string') return null;
  }
  return [...wanted.values()].every(({ size }) => size === 0) ? cards : null;
}

/** It throws where a piece is gone. */
export async function moveIn(transaction: Writer, batch: Batch, cards: readonly string[]): Promise<void> {
  for (const [index, card] of cards.entries()) {
    const row = await transaction.objectStore('incoming').get([...batch, index]);
    await appendAnswers(transaction, card, whole(answersFormat.read(row)));
  }
}

export const clearBatch = (batch: Batch) =>
  write((transaction) => transaction.objectStore('incoming').delete(keysOf(...batch)));
