import { isNumbered, joinTallies, notIn, tallyOf, type Tallies, type Tally } from '../../rules/camera/tally';
import { readFile } from '../backup/read-file';
import { read, write } from '../database';
import { recordInParts } from '../record-in-parts';
import { collected } from './ledgers';
import type { NoteOf, Parcel } from './parcel';

async function tallyCard(card: string): Promise<Tally> {
  const numbers = [];
  for await (const { answers } of recordInParts(card))
    numbers.push(...answers.map(({ writer, number }) => ({ writer, number })));
  return tallyOf(numbers);
}

/** The answers of `cards` that are here, however they came. */
export async function readArrived(classId: string, cards: Iterable<string>): Promise<Tallies> {
  const { rescued } = await read((transaction) => collected.read(transaction, classId));
  const tallies: Tallies = {};
  for (const card of cards) tallies[card] = joinTallies(await tallyCard(card), rescued[card]);
  return tallies;
}

/** Notes a part of a hand-in that has landed. */
export async function noteHandIn(
  { from, device, files }: Parcel,
  note: NoteOf<'hand-in'>,
  at: number,
): Promise<void> {
  const { number, holds, book, edition, since = Infinity } = note;
  const unnumbered: Tallies = {};
  for (const { file } of files)
    await readFile(file, '', async (piece) => {
      if (piece.kind === 'answers')
        unnumbered[piece.card] = tallyOf(
          notIn(piece.answers.filter(isNumbered), await tallyCard(piece.card)),
        );
    });
  await write((transaction) =>
    collected.change(transaction, from.id, ({ tablets, editions, rescued }) => {
      const had = editions[book] ?? 0;
      const more = Object.entries(unnumbered).map(
        ([card, tally]) => [card, joinTallies(tally, rescued[card])] as const,
      );
      return {
        tablets: { ...tablets, [device]: { number, holds, book, edition, at } },
        editions: { ...editions, [book]: since <= had ? Math.max(had, edition) : had },
        rescued: { ...rescued, ...Object.fromEntries(more) },
      };
    }),
  );
}
