import { signal } from '@preact/signals';
import { giveFile } from '../platform/files';
import type { Backup, ChildData } from '../storage/backup/file';
import { gather, gatherClass } from '../storage/backup/gather';
import { backupToFiles } from '../storage/backup/split';
import { read } from '../storage/database';
import { deviceId, deviceNotes } from '../storage/device';
import { inOrder } from '../storage/record';
import { currentPin } from './classroom/pin';
import { session, unsavedSessions } from './current';
import { inTime } from './in-time';
import type { Session } from './session';

const STUCK_AFTER_MS = 1000;

/** When everyone on this device was last backed up, or 0. */
export const lastBackupAt = signal(Number(deviceNotes.get('backed-up-at')) || 0);

/** `partial` and `failed` mean that storage could not be read. */
export interface Made {
  outcome: 'made' | 'partial' | 'failed' | 'canceled';
  files: number;
}

/** What is in memory is the later copy, and after a failed save the only one. */
function withUnsaved(stored: ChildData | undefined, open: Session): ChildData {
  const inMemory = open.saves();
  const storedOnly = stored?.saves.filter(({ game }) => !inMemory.some((save) => save.game === game)) ?? [];
  return {
    player: open.player.peek(),
    saves: [...inMemory, ...storedOnly],
    answers: inOrder([...(stored?.answers ?? []), ...open.record.answers]),
    scores: [...(stored?.scores ?? []), ...open.saver.pendingScores],
  };
}

/** A read waits behind a write that hangs, and that is just when a backup is needed. */
function unlessStuck<T>(reading: Promise<T>): Promise<T | null> {
  const open = [session.peek(), ...unsavedSessions.values()];
  if (!open.some((child) => child?.saver.problem.peek() === 'slow')) return reading;
  return inTime(reading, STUCK_AFTER_MS);
}

async function give(title: string, contents: Omit<Backup, 'madeAt' | 'device'>): Promise<Made> {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  const parts = backupToFiles({ ...contents, madeAt: now.getTime(), device: deviceId() });
  const files = parts.map((part, index) => {
    const which = parts.length > 1 ? `part ${index + 1} of ${parts.length}` : '';
    const words = ['mimi', title, ...day, which].join(' ').trim();
    return new File([part], `${words.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')}.json`, {
      type: 'application/json',
    });
  });
  return { outcome: (await giveFile(...files)) ? 'made' : 'canceled', files: files.length };
}

/** Backs up one child, or all where `only` is `null`. */
export async function makeBackup(only: string | null): Promise<Made> {
  const madeAt = Date.now();
  const stored = await unlessStuck(
    read((transaction) => gather(transaction, only, madeAt)).catch(() => null),
  );
  const children = new Map(stored?.children.map((child) => [child.player.id, child]));

  for (const open of [...unsavedSessions.values(), session.peek()]) {
    const id = open?.player.peek().id;
    if (!open || !id || (only !== null && id !== only)) continue;
    if (!stored || open.saver.hasPending) children.set(id, withUnsaved(children.get(id), open));
  }

  if (!stored && children.size === 0) return { outcome: 'failed', files: 0 };

  // Thirty tablets' files end up in one folder, so each carries a bit of its tablet's id.
  const who = only === null ? 'everyone' : (children.get(only)?.player.name ?? '');
  const made = await give(`backup ${who} ${deviceId().slice(0, 4)}`, {
    unreadable: [],
    ...stored,
    children: [...children.values()],
  });
  if (made.outcome !== 'made') return made;
  if (!stored) return { ...made, outcome: 'partial' };
  if (only === null) deviceNotes.set('backed-up-at', String((lastBackupAt.value = madeAt)));
  return made;
}

/** A backup with the PIN and without anyone's work, to set up the other tablets. */
export async function makeClassFile(): Promise<Made> {
  const stored = await read(gatherClass).catch(() => null);
  return stored ? give('class', { ...stored, pin: currentPin() }) : { outcome: 'failed', files: 0 };
}
