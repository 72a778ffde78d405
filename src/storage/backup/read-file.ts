import { sameContents } from '../../rules/contents';
import type { PlayerCard } from '../../rules/players/card';
import { MOST_PLAYERS } from '../../rules/players/player';
import { troubleOf, Unreadable, whole, without, type Trouble } from '../format';
import { mapInSteps } from '../in-steps';
import { readReleasedFile } from '../released/file';
import { jsonIn, linesIn, textInParts } from './in-parts';
import { HEADING_BYTES, LARGEST_BACKUP_BYTES } from './limits';
import { countPiece, fileFormat, KIND, nothingHeld, pieceFromJson, type Heading, type Piece } from './pieces';
import { revive } from './revive';
import { LAST_LINE } from './write-file';

export type BackupFault = Trouble | 'empty' | 'too-large' | 'too-many' | 'foreign';

export interface Contents {
  heading: Heading;
  /** Going through them throws where one cannot be read. */
  pieces: AsyncIterable<Piece> | Iterable<Piece>;
}

async function* piecesByLine(file: Blob): AsyncGenerator<Piece> {
  let [begun, ended] = [false, false];
  for await (const raw of linesIn(textInParts(file))) {
    const line = raw.trim();
    if (line === '') continue;
    if (ended) throw new Unreadable('damaged');
    if (line === LAST_LINE) ended = true;
    else if (begun) yield pieceFromJson(JSON.parse(line.endsWith(',') ? line.slice(0, -1) : line));
    begun = true;
  }
  if (!ended) throw new Unreadable('damaged');
}

const readHeading = (json: unknown) => whole(fileFormat.read(without(json, ['kind'])));

async function contentsOf(file: Blob, name: string): Promise<Contents | BackupFault> {
  const opening = await file.slice(0, HEADING_BYTES).text();
  const [first = ''] = opening.split(/\r?\n/);
  if (first.includes(KIND) && first.endsWith('"pieces":['))
    return { heading: readHeading(JSON.parse(first + LAST_LINE)), pieces: piecesByLine(file) };

  // It is of format 1, or an editor has laid it out anew, and perhaps put its kind last.
  const ends = opening + (await file.slice(-HEADING_BYTES).text());
  if (!ends.includes(KIND)) return ends.trim() === '' ? 'empty' : 'foreign';
  const json = (await jsonIn(textInParts(file))) as { format?: unknown };
  if (json.format === 1) return readReleasedFile(json, name);
  const { pieces, ...heading } = readHeading(json);
  return { heading, pieces: await mapInSteps(pieces, pieceFromJson) };
}

/**
 * Hands each piece to `take`, and keeps none. Only a result that is no fault says that they were the whole file.
 * What `take` throws is passed on.
 */
export async function readFile(
  file: Blob,
  name: string,
  take: (piece: Piece) => unknown,
): Promise<Heading | BackupFault> {
  if (file.size > LARGEST_BACKUP_BYTES) return 'too-large';
  const contents = await contentsOf(file, name).catch(troubleOf);
  if (typeof contents === 'string') return contents;
  const { madeAt, device, part, parts, holds } = contents.heading;
  if (holds.cards > MOST_PLAYERS) return 'too-many';

  const pieces = (async function* () {
    yield* contents.pieces;
  })();
  const [found, cards] = [nothingHeld(), new Map<string, PlayerCard>()];
  for (;;) {
    const next = await pieces.next().catch(troubleOf);
    if (typeof next === 'string') return next;
    if (next.done) break;
    countPiece(found, next.value);
    const piece = (next.value.kind === 'unreadable' && revive(next.value, cards)) || next.value;
    if (piece.kind === 'child') cards.set(piece.child.card.id, piece.child.card);
    if (piece.kind === 'answers' && !cards.has(piece.card)) return 'damaged';
    await take(piece);
  }
  if (!sameContents(found, holds)) return 'damaged';
  return found.pieces === 0 ? 'empty' : { madeAt, device, part, parts, holds };
}
