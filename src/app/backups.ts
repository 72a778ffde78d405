import { giveFile } from '../platform/files';
import { backupFromFile, backupToText, type BackupFault, type ChildData } from '../storage/backup/file';
import { gather } from '../storage/backup/gather';
import { planRestore, restoreChild, type RestorePlan } from '../storage/backup/restore';
import { explainFailure, read, write, type Failure } from '../storage/database';
import { deviceId } from '../storage/device';
import { inOrder } from '../storage/record';
import { session, unsavedSessions } from './current';
import { reopenPlayer } from './players';
import { loadRoster } from './roster';
import type { Session } from './session';

export { LARGEST_BACKUP_MB } from '../storage/backup/file';
export type { BackupFault, RestorePlan };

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

function fileName(children: readonly ChildData[], whole: boolean): string {
  const who = whole ? 'everyone' : (children[0]?.player.name ?? '').replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  return `${['mimi-backup', who, ...day].join('-').replace(/-+/g, '-')}.json`;
}

/** Backs up one child, or all where `only` is `null`. `partial` means that storage could not be read. */
export async function makeBackup(only: string | null): Promise<'made' | 'partial' | 'canceled'> {
  const madeAt = Date.now();
  const stored = await read((transaction) => gather(transaction, only, madeAt)).catch(() => null);
  const children = new Map(stored?.children.map((child) => [child.player.id, child]));

  for (const open of [...unsavedSessions.values(), session.peek()]) {
    const id = open?.player.peek().id;
    if (!open || !id || (only !== null && id !== only)) continue;
    if (!stored || open.saver.hasPending) children.set(id, withUnsaved(children.get(id), open));
  }

  const backup = {
    madeAt,
    device: deviceId(),
    children: [...children.values()],
    unreadable: stored?.unreadable ?? [],
  };
  const name = fileName(backup.children, only === null);
  const given = await giveFile(new File([backupToText(backup)], name, { type: 'application/json' }));
  return !given ? 'canceled' : stored ? 'made' : 'partial';
}

/** What restoring a file would do, or why it cannot be. It changes nothing. */
export async function previewRestore(
  file: File,
): Promise<RestorePlan[] | { fault: BackupFault | 'storage' }> {
  const backup = await backupFromFile(file).catch(() => 'damaged' as const);
  if (typeof backup === 'string') return { fault: backup };
  if (backup.children.length === 0) return { fault: 'empty' };
  return read(async (transaction) => {
    const plans: RestorePlan[] = [];
    for (const child of backup.children) plans.push(await planRestore(transaction, child));
    return plans;
  }).catch(() => ({ fault: 'storage' }));
}

/** All of it in one transaction, so that nothing is half restored. */
export async function restore(plans: readonly RestorePlan[], preferBackup: boolean): Promise<Failure | null> {
  await session.peek()?.saver.save();
  try {
    await write(async (transaction) => {
      for (const { child } of plans)
        await restoreChild(transaction, child, { preferBackup, now: Date.now() });
    });
    return null;
  } catch (error) {
    return explainFailure(error);
  }
}

export function showRestored(): Promise<void> {
  return session.peek() ? reopenPlayer() : loadRoster();
}
