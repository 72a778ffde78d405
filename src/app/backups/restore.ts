import { sameContents } from '../../rules/contents';
import { later } from '../../rules/stamps';
import { countsOf, findNewAnswers, type AnswerCounts } from '../../storage/backup/new-answers';
import { openFile, type OpenedFile } from '../../storage/backup/open';
import { planRestore, type RestoreChoices, type RestorePlan } from '../../storage/backup/plan';
import type { BackupFault } from '../../storage/backup/read-file';
import { restoreFiles, type RestoreFault } from '../../storage/backup/restore';
import { writePin } from '../../storage/classroom/pin';
import { explainFailure, read, type Failure } from '../../storage/database';
import { isLocked } from '../lock/lock';
import { currentPin, hasPin } from '../lock/pin';
import { openSessions } from '../players/current';
import { roster, rosterProblem } from '../players/roster';

export { LARGEST_BACKUP_MB } from '../../storage/backup/limits';
export { missingParts, type MissingParts } from '../../storage/backup/open';
export type { ChildPlan, GamePlan, Namesakes, PackPlan } from '../../storage/backup/plan';
export type { BackupFault, OpenedFile, RestoreChoices, RestorePlan };

export interface BadFile {
  name: string;
  fault: BackupFault;
}

/** Reads every file, so that all the bad ones can be named at once. */
export async function openFiles(files: readonly File[]): Promise<{ good: OpenedFile[]; bad: BadFile[] }> {
  const opened = { good: [] as OpenedFile[], bad: [] as BadFile[] };
  for (const file of files) {
    const backup = await openFile(file, file.name);
    if (typeof backup === 'string') opened.bad.push({ name: file.name, fault: backup });
    else opened.good.push(backup);
  }
  return opened;
}

/** Gives the plan for any choices, and reads the device's answers only once. It changes nothing. */
export function previewRestore(
  files: readonly OpenedFile[],
): (choices: RestoreChoices) => Promise<RestorePlan | Failure> {
  let counts: AnswerCounts | undefined;
  const plan = async (choices: RestoreChoices) => {
    const newAnswers = (counts ??= countsOf(await findNewAnswers(files)));
    return read((transaction) => planRestore(transaction, files, newAnswers, choices));
  };
  return (choices) => plan(choices).catch(explainFailure);
}

const pinAfter = (files: readonly OpenedFile[]) =>
  files.flatMap(({ pin }) => pin ?? []).reduce(later, currentPin());

/** `kept`: the files have another PIN, and this device's was set after more changes. */
export function pinChange(files: readonly OpenedFile[]): 'set' | 'removed' | 'kept' | null {
  const [here, after] = [currentPin().value, pinAfter(files).value];
  if (!sameContents(here, after)) return after ? 'set' : 'removed';
  return files.some(({ pin }) => pin && !sameContents(pin.value, here)) ? 'kept' : null;
}

/** A file shows its children and can undo a teacher's work, so it takes an adult, unless there is nothing here yet. */
export function mayRestore(): boolean {
  const { players = [], deleted = [], unreadable = [] } = roster.value ?? {};
  const isEmpty = players.length + deleted.length + unreadable.length + openSessions.value.length === 0;
  return !isLocked() || (isEmpty && !rosterProblem.value && !hasPin());
}

export type RestoreRefusal = Failure | RestoreFault | 'locked';

export const restore = async (files: readonly OpenedFile[], choices: RestoreChoices) =>
  mayRestore() ? mergeFiles(files, choices) : 'locked';

/** All of the files land, or nothing does. The caller has made sure that they may. */
export async function mergeFiles(
  files: readonly OpenedFile[],
  choices: RestoreChoices,
): Promise<RestoreRefusal | null> {
  await Promise.all(openSessions.peek().map(({ saver }) => saver.save()));

  // The PIN is outside the database, so it goes first and is put back if the rest fails.
  const [before, pin] = [currentPin(), pinAfter(files)];
  const pinChanges = !sameContents(before, pin);
  if (pinChanges && !writePin(pin)) return 'unavailable';
  const refusal = await restoreFiles(files, choices).catch(explainFailure);
  if (pinChanges && refusal) writePin(before);
  return refusal;
}
