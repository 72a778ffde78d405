import { later } from '../rules/latest';
import { backupFromFile, type BackupFault } from '../storage/backup/file';
import { planRestore, type OpenedFile, type RestoreChoices, type RestorePlan } from '../storage/backup/plan';
import { restoreFiles } from '../storage/backup/restore';
import type { Pin } from '../storage/classroom/pin';
import { explainFailure, read, write, type Failure } from '../storage/database';
import { currentPin, isLocked, storePin } from './classroom/pin';
import { session } from './current';

export { LARGEST_BACKUP_MB } from '../storage/backup/file';
export type { ChildPlan, Namesakes, SaveCopy, SavePlan } from '../storage/backup/plan';
export type { BackupFault, OpenedFile, RestoreChoices, RestorePlan };

export interface BadFile {
  name: string;
  fault: BackupFault;
}

/** Reads every file, so that all the bad ones can be named at once. */
export async function openFiles(files: readonly File[]): Promise<{ good: OpenedFile[]; bad: BadFile[] }> {
  const opened = { good: [] as OpenedFile[], bad: [] as BadFile[] };
  for (const file of files) {
    const backup = await backupFromFile(file).catch(() => 'damaged' as const);
    if (typeof backup === 'string') opened.bad.push({ name: file.name, fault: backup });
    else opened.good.push({ ...backup, name: file.name });
  }
  return opened;
}

/** It changes nothing. */
export function previewRestore(
  files: readonly OpenedFile[],
  choices: RestoreChoices,
): Promise<RestorePlan | Failure> {
  return read((transaction) => planRestore(transaction, files, choices)).catch(explainFailure);
}

/** The PIN that the files would put in place of this device's, if any. */
export function arrivingPin(files: readonly OpenedFile[]): Pin | null {
  const here = currentPin();
  const latest = files
    .flatMap(({ pin }) => pin ?? [])
    .reduce((a, b) => later(a, b, (pin) => pin.changedAt), here);
  return latest.changedAt === here.changedAt && latest.digits === here.digits ? null : latest;
}

export type RestoreRefusal = Failure | 'too-many' | 'locked';

/** All of it in one transaction, so that nothing is half restored. A file can undo a teacher's work, so it takes the PIN. */
export async function restore(
  files: readonly OpenedFile[],
  choices: RestoreChoices,
): Promise<RestoreRefusal | null> {
  if (isLocked()) return 'locked';
  await session.peek()?.saver.save();

  // The PIN is outside the database, so it goes first and is put back if the rest fails.
  const [before, pin] = [currentPin(), arrivingPin(files)];
  if (pin && !storePin(pin)) return 'unavailable';
  const refusal = await write((transaction) => restoreFiles(transaction, files, choices, Date.now())).then(
    (fits) => (fits ? null : 'too-many'),
    explainFailure,
  );
  if (pin && refusal) storePin(before);
  return refusal;
}
