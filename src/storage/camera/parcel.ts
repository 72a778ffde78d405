// What one stream carries: the pieces of a backup, and a note that says what they are for.
import * as v from 'valibot';
import type { SchoolClass } from '../../rules/camera/classes';
import { openFile, type OpenedFile } from '../backup/open';
import { countPiece, nothingHeld, pieceToJson, type Piece } from '../backup/pieces';
import type { BackupFault } from '../backup/read-file';
import { firstLine, LAST_LINE } from '../backup/write-file';
import { deviceId } from '../device';
import { count, defineFormat, finite, id, troubleOf, whole } from '../format';
import { answersFormat } from '../record';
import { columnsSchema, fromColumns, toColumns } from './columns';
import { seal, TooLarge, unseal } from './seal';
import { talliesSchema } from './tallies';

/** What a tablet says of itself. Its games and villages are numbered by the editions of its `book`. */
export const TABLET = { number: v.nullable(count), holds: talliesSchema, book: id, edition: count };

const noteSchema = v.variant('kind', [
  // Only the first part has `since`: it holds every change after that edition.
  v.object({ kind: v.literal('hand-in'), ...TABLET, since: v.optional(count) }),
  v.object({
    kind: v.literal('hand-out'),
    /** What the teacher's clock shows, in its own time zone. */
    wallClock: finite,
    arrived: talliesSchema,
    editions: v.record(id, count),
  }),
  v.object({ kind: v.literal('move'), card: id }),
]);
export type Note = v.InferOutput<typeof noteSchema>;
export type NoteOf<Kind> = Extract<Note, { kind: Kind }>;

export const parcelFormat = defineFormat(
  1,
  v.object({
    note: noteSchema,
    device: id,
    holds: v.object({ cards: count, answers: count, pieces: count }),
    pieces: v.array(v.unknown()),
    /** Each card's answers are the next so many of `answers`. */
    records: v.array(v.strictTuple([id, count])),
    answers: v.object({ format: count, data: columnsSchema }),
  }),
);

export function wrap(note: Note, pieces: readonly Piece[], { secret }: SchoolClass) {
  const holds = nothingHeld();
  for (const piece of pieces) countPiece(holds, piece);
  const records = pieces.filter((piece) => piece.kind === 'answers');
  const parcel = parcelFormat.write({
    note,
    device: deviceId(),
    holds,
    pieces: pieces.filter(({ kind }) => kind !== 'answers').map(pieceToJson),
    records: records.map(({ card, answers }) => [card, answers.length]),
    answers: { ...answersFormat.write([]), data: toColumns(records.flatMap(({ answers }) => answers)) },
  });
  return seal(JSON.stringify(parcel), secret);
}

export interface Parcel {
  from: SchoolClass;
  device: string;
  note: Note;
  /** None where the sender had nothing new. */
  files: OpenedFile[];
}

/** It is laid out as the backup that it stands for, and read by the same parser with the same limits. */
async function parcelIn(text: string, from: SchoolClass): Promise<Parcel | BackupFault> {
  const { note, device, holds, pieces, records, answers } = whole(parcelFormat.read(JSON.parse(text)));
  const rows = fromColumns(answers.data);
  const recorded = records.map(([card, size]) => ({
    kind: 'answers',
    card,
    row: { ...answers, data: rows.splice(0, size) },
  }));
  const lines = [...pieces, ...recorded].map((piece) => JSON.stringify(piece));
  const heading = firstLine({ madeAt: 0, device, part: 1, parts: 1, holds });
  const file = await openFile(new Blob([[heading, lines.join(',\n'), LAST_LINE].join('\n')]), '');
  if (file === 'empty') return { from, device, note, files: [] };
  return typeof file === 'string' ? file : { from, device, note, files: [file] };
}

/** `foreign`: it is from none of `classes`, or it was altered on the way. */
export async function unwrap(
  sealed: Uint8Array<ArrayBuffer>,
  classes: readonly SchoolClass[],
): Promise<Parcel | BackupFault> {
  try {
    for (const one of classes) {
      const text = await unseal(sealed, one.secret);
      if (text !== null) return await parcelIn(text, one);
    }
    return 'foreign';
  } catch (error) {
    return error instanceof TooLarge ? 'too-large' : troubleOf(error);
  }
}
