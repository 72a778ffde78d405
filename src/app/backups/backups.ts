import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { giveFile } from '../../platform/files';
import { inTime } from '../../platform/in-time';
import { idsOf } from '../../rules/players/children';
import type { Player } from '../../rules/players/player';
import { gatherChild, gatherClass, gatherDevice } from '../../storage/backup/gather';
import { piecesOfChild, type Piece } from '../../storage/backup/pieces';
import { readFile } from '../../storage/backup/read-file';
import { writeFiles } from '../../storage/backup/write-file';
import type { ChildData } from '../../storage/belongings';
import { read } from '../../storage/database';
import { deviceId, deviceStore, tabletName } from '../../storage/device';
import { readyClass } from '../camera/classes';
import { now } from '../days/clock';
import { isLocked } from '../lock/lock';
import { pinForClassFile } from '../lock/pin';
import { isOf, openSessions, session } from '../players/current';
import { roster } from '../players/roster';
import type { Session } from '../players/session';

const STUCK_AFTER_MS = 1000;

/** When everyone on this device was last backed up, or 0. */
export const lastBackupAt = signal(Number(deviceStore.get('backed-up-at')) || 0);

export const thisTablet = () => tabletName(deviceId());

/** `partial`: a file was made, but storage could not be read or no longer has everyone. `failed`: none was made. */
export interface Made {
  outcome: 'made' | 'partial' | 'failed' | 'canceled' | 'locked';
  files: number;
}

/** What a backup says that it holds. */
interface Claim {
  /** How its file's name starts. */
  title: string;
  players: readonly Player[];
  /** Of the children who are in memory. */
  answerIds?: readonly string[];
}

/** Reads the files back as a restore would. */
async function check(files: readonly Blob[], { players, answerIds = [] }: Claim): Promise<Made['outcome']> {
  const cards = players.flatMap(idsOf);
  const [missingCards, missingAnswers] = [new Set(cards), new Set(answerIds)];
  for (const file of files) {
    const reading = await readFile(file, '', (piece) => {
      if (piece.kind === 'child') missingCards.delete(piece.child.card.id);
      if (piece.kind === 'answers') for (const { id } of piece.answers) missingAnswers.delete(id);
    });
    if (typeof reading === 'string') return 'failed';
  }
  if (cards.length > 0 && missingCards.size === cards.length) return 'failed';
  return missingCards.size + missingAnswers.size > 0 ? 'partial' : 'made';
}

async function give(pieces: AsyncIterable<Piece>, claim: Claim): Promise<Made> {
  const today = new Date(now());
  const blobs = await writeFiles(pieces, { madeAt: Math.max(0, today.getTime()), device: deviceId() });
  const outcome = await check(blobs, claim);
  if (outcome === 'failed') return { outcome, files: 0 };

  const day = [today.getFullYear(), today.getMonth() + 1, today.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  const files = blobs.map((blob, index) => {
    const [number, parts] = [index + 1, blobs.length];
    const which = parts > 1 ? t`part ${number} of ${parts}` : '';
    const words = ['mimi', claim.title, ...day, which].join(' ').trim();
    return new File([blob], `${words.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')}.json`, {
      type: 'application/json',
    });
  });
  return { outcome: (await giveFile(...files)) ? outcome : 'canceled', files: files.length };
}

/** A read waits behind a write that hangs, and that is just when a backup is needed. */
async function storageAnswers(): Promise<boolean> {
  const reading = read((transaction) => transaction.objectStore('players').count()).then(
    () => true,
    () => false,
  );
  const isSlow = openSessions.peek().some(({ saver }) => saver.problem.peek() === 'slow');
  return Boolean(await (isSlow ? inTime(reading, STUCK_AFTER_MS) : reading));
}

/** The stored pieces, and then what memory has besides. */
async function* withUnsaved(
  stored: AsyncIterable<Piece> | Piece[],
  unsaved: readonly ChildData[],
): AsyncGenerator<Piece> {
  const left = new Set(unsaved.flatMap(({ answers }) => answers.map(({ id }) => id)));
  for await (const piece of stored) {
    if (piece.kind === 'answers' && left.size > 0) for (const { id } of piece.answers) left.delete(id);
    yield piece;
  }
  for (const child of unsaved)
    yield* piecesOfChild({ ...child, answers: child.answers.filter(({ id }) => left.has(id)) });
}

const isPlaying = (player: Player, playing: Session | null) => playing !== null && isOf(player, playing);

/** Backs up one child, or all where `only` is `null`. Any but the child who is playing takes an adult. */
export async function makeBackup(only: Player | null): Promise<Made> {
  if (isLocked() && !(only && isPlaying(only, session.peek()))) return { outcome: 'locked', files: 0 };
  const open = openSessions.peek().filter((child) => !only || isOf(only, child));
  const whole = await storageAnswers();
  // Saving writes again whatever the browser has erased.
  if (whole) await Promise.all(open.map(({ saver }) => saver.save()));

  const unsaved = open.filter(({ saver }) => !whole || saver.hasPending);
  const backupEndings = unsaved.map(({ saver }) => saver.beginBackup());
  const stored = !whole ? [] : only ? gatherChild(idsOf(only)) : gatherDevice();
  const [name, tablet] = [only?.name, thisTablet()];
  const made = await give(
    withUnsaved(
      stored,
      unsaved.flatMap(({ saver }) => saver.data),
    ),
    {
      // Thirty tablets' files end up in one folder, so each carries its tablet's name.
      title: name === undefined ? t`backup everyone ${tablet}` : t`backup ${name} ${tablet}`,
      players: only ? [only] : (roster.peek()?.players ?? []),
      answerIds: open.flatMap(({ record }) => record.answers.map(({ id }) => id)),
    },
  ).catch((): Made => ({ outcome: 'failed', files: 0 }));
  if (made.outcome !== 'made' && made.outcome !== 'partial') return made;

  for (const endBackup of backupEndings) endBackup();
  if (!whole) return { ...made, outcome: 'partial' };
  if (!only && made.outcome === 'made')
    deviceStore.set('backed-up-at', String((lastBackupAt.value = Date.now())));
  return made;
}

/** The players, the packs and the PIN, without anyone's work, to set up the other tablets. */
export async function makeClassFile(): Promise<Made> {
  const pin = pinForClassFile();
  if (!pin) return { outcome: 'locked', files: 0 };
  await readyClass();
  const pieces = async function* (): AsyncGenerator<Piece> {
    yield* gatherClass(now());
    yield { kind: 'pin', pin };
  };
  const title = t({ message: 'class', context: 'file name' });
  return give(pieces(), { title, players: roster.peek()?.players ?? [] }).catch((): Made => ({
    outcome: 'failed',
    files: 0,
  }));
}
