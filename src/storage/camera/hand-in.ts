import { inParts } from '../../rules/camera/parts';
import { notIn, tallyOf, type Tallies } from '../../rules/camera/tally';
import { groupBy } from '../../rules/collections';
import type { Answer } from '../../rules/learner/answer';
import type { Player } from '../../rules/players/player';
import type { Piece } from '../backup/pieces';
import { readBelongings, withNothing, type Belongings, type ChildData } from '../belongings';
import { read, write } from '../database';
import { readToday } from '../days';
import { readRecord } from '../record';
import { bareCard, digestsOf, partsOf } from './changes';
import { handedIn } from './ledgers';
import type { NoteOf } from './parcel';

/** The cards of those who have played here, or whom the teacher may not know of. */
async function readWork(players: readonly Player[]): Promise<ChildData[]> {
  const work: ChildData[] = [];
  for (const { cards, password } of players) {
    for (const card of cards) {
      const [{ saves, earlier, scores }, { answers }] = await read((transaction) =>
        Promise.all([readBelongings(transaction, card.id), readRecord(transaction, card.id)]),
      );
      const isTheirs = Object.values({ ...card.details, ...card.settings }).some(({ by }) => by === 'child');
      if (!password || isTheirs || [saves, scores, answers].some(({ length }) => length > 0))
        work.push({ card, saves, earlier, scores, answers });
    }
  }
  return work;
}

/** Gives what has changed since the last hand-in a new edition, and notes what is being shown today. */
function openBook(classId: string, work: readonly ChildData[], holds: Tallies) {
  const digests = work.flatMap(digestsOf);
  return write(async (transaction) => {
    const day = await readToday(transaction);
    return handedIn.change(transaction, classId, ({ edition, items, shown }) => ({
      edition: edition + Number(digests.some((digest) => !(digest in items))),
      items: Object.fromEntries(digests.map((digest) => [digest, items[digest] ?? edition + 1])),
      shown: { day, last: holds, before: day === shown.day ? shown.before : shown.last },
    }));
  });
}

export interface Part {
  note: NoteOf<'hand-in'>;
  pieces: Piece[];
}

/** All that `players` have done here and that no hand-out has acknowledged, newest first. */
export async function gatherHandIn(
  classId: string,
  players: readonly Player[],
  number: number | null,
): Promise<Part[]> {
  const work = await readWork(players);
  const holds = Object.fromEntries(
    work.flatMap(({ card, answers }) => (answers.length > 0 ? [[card.id, tallyOf(answers)]] : [])),
  );
  const { book, edition, items, arrived, shown } = await openBook(classId, work, holds);
  const notAmong = (tallies: Tallies) =>
    new Map<Answer, string>(
      work.flatMap(({ card, answers }) =>
        notIn(answers, tallies[card.id]).map((answer) => [answer, card.id] as const),
      ),
    );
  const [cardOf, fresh] = [notAmong(arrived.answers), notAmong(shown.before)];

  return inParts([...cardOf.keys()], (answer) => !fresh.has(answer)).map((part, index): Part => {
    const byCard = groupBy(part.reverse(), (answer) => cardOf.get(answer) ?? '');
    const pieces = work.flatMap((child): Piece[] => {
      const answers = byCard.get(child.card.id);
      const changed = index === 0 ? partsOf(child, (digest) => (items[digest] ?? 0) > arrived.edition) : null;
      if (!answers) return changed ? [{ kind: 'child', child: changed }] : [];
      return [
        { kind: 'child', child: changed ?? withNothing(bareCard(child.card)) },
        { kind: 'answers', card: child.card.id, answers },
      ];
    });
    const since = index === 0 ? arrived.edition : undefined;
    return { note: { kind: 'hand-in', number, holds, book, edition, since }, pieces };
  });
}

/**
 * It replaces what any earlier hand-out said, so a teacher's device that has lost work asks for it again. What the
 * hand-out itself `told` needs no handing in.
 */
export function hearWhatArrived(
  classId: string,
  { arrived, editions }: NoteOf<'hand-out'>,
  told: readonly Belongings[],
) {
  const digests = told.flatMap(digestsOf);
  return write((transaction) =>
    handedIn.change(transaction, classId, ({ book, items }) => {
      const edition = editions[book] ?? 0;
      const known = Object.fromEntries(digests.map((digest) => [digest, edition]));
      return { arrived: { answers: arrived, edition }, items: { ...known, ...items } };
    }),
  );
}
