// A class whose devices already share their secret.
import { byTeacher, putOnRoster } from '../../src/rules/players/edits';
import { stampAll } from '../../src/rules/stamps';
import { fileText, piecesOf, someChild, type ChildOptions, type SomeChild } from '../../src/testing/children';
import type { Child } from './child';

export const CLASS = { id: 'class', secret: '5a'.repeat(32), name: '', tablets: 2 };

export const pupil = (home: number, { edits = [], ...options }: ChildOptions) =>
  someChild({
    answers: [],
    ...options,
    edits: [putOnRoster, byTeacher({ classId: CLASS.id, home }), ...edits],
  });

export function classFile(children: readonly SomeChild[], tablets = CLASS.tablets): string {
  const settings = { [`secret:${CLASS.id}`]: CLASS.secret, [`tablets:${CLASS.id}`]: tablets };
  return fileText([...piecesOf(children), { kind: 'settings', settings: stampAll(settings, 'teacher', 1) }]);
}

export async function opensAsTablet(tablet: Child, number: number, file: string): Promise<void> {
  await tablet.page.addInitScript(
    (kept) => localStorage.setItem('mimi-vs-math:number', kept),
    String(number),
  );
  await tablet.opensWith(file);
}

/** Three taps: their cat, and their two pictures. */
export async function signsIn(tablet: Child, { player }: SomeChild): Promise<void> {
  await tablet.press(tablet.find('player-card').filter({ hasText: player.name }));
  await tablet.presses(...player.password.map((picture) => `picture-${picture}`));
  await tablet.reaches('title');
}
