// A large class, and how its backup goes from one tablet to another.
import { join } from 'node:path';
import { expect, type Download } from '@playwright/test';
import type { Child } from '../../e2e/support/child';
import { someClass } from '../../src/testing/class';

export const [CHILDREN, ANSWERS_EACH] = [35, 2000];
const PATIENCE = { timeout: 600_000 };

export function aClass() {
  const played = someClass(6, ANSWERS_EACH);
  return Array.from({ length: CHILDREN }, (_, index) => {
    const { card, answers, ...child } = played[index % played.length];
    const own = answers.map((answer) => ({ ...answer, id: `${index}-${answer.id}` }));
    return { ...child, card: { ...card, id: `child-${index}` }, answers: own };
  });
}

/** From the corner's page of backups. */
export async function makesBackup(teacher: Child): Promise<Download[]> {
  const downloads: Download[] = [];
  teacher.page.on('download', (download) => downloads.push(download));
  await teacher.press('make-backup');
  const made = teacher.find('file-made');
  await made.filter({ hasNotText: 'Making' }).waitFor(PATIENCE);
  const said = await made.innerText();
  if (!said.startsWith('The backup is made')) throw new Error(said);
  await expect.poll(() => downloads.length, PATIENCE).toBe(Number(/(\d+) files/.exec(said)?.[1] ?? 1));
  await Promise.all(downloads.map((download) => download.path()));
  return downloads;
}

export async function savedIn(folder: string, downloads: readonly Download[]): Promise<string[]> {
  const files = downloads.map((download) => join(folder, download.suggestedFilename()));
  await Promise.all(downloads.map((download, index) => download.saveAs(files[index])));
  return files;
}

/** From the first screen's open dialog. */
export async function restoresBackup(teacher: Child, files: string[]): Promise<void> {
  await teacher.find('backup-file').setInputFiles(files);
  await teacher.find('confirm-restore').tap(PATIENCE);
  await teacher.find('player-card').first().waitFor(PATIENCE);
}
