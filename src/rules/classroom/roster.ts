import { stampAfter } from '../latest';
import { countCharacters, nameKey, tidyName, unusedName } from '../players/names';
import {
  firstSettings,
  LONGEST_NAME,
  MOST_PLAYERS,
  type Player,
  type Profile,
  type TeacherSettings,
} from '../players/player';

export type PastedNames =
  { fresh: string[]; known: string[] } | { refused: 'too-many' } | { refused: 'too-long'; name: string };

/** Names one to a line, or all on one line between commas. Pasting a list again adds nobody twice. */
export function readPastedNames(text: string, taken: readonly string[]): PastedNames {
  const lines = text.trim().split(/[\r\n]+/);
  const typed: string[] = [];
  for (const line of lines.length === 1 ? text.split(/[,;]/) : lines) {
    const name = tidyName(line).replace(/^(\d+[.)]|\d+ |[-*•] ) ?/, '');
    if (name && typed.push(name) > MOST_PLAYERS) return { refused: 'too-many' };
  }

  const names: string[] = [];
  for (const name of typed) names.push(unusedName(name, names));
  // Only the start is counted, so that a pasted essay is refused at once.
  const long = names.find((name) => countCharacters(name.slice(0, 1000)) > LONGEST_NAME);
  if (long) return { refused: 'too-long', name: [...long.slice(0, 100)].slice(0, LONGEST_NAME).join('') };

  const keys = new Set(taken.map(nameKey));
  const fresh = names.filter((name) => !keys.has(nameKey(name)));
  if (taken.length + fresh.length > MOST_PLAYERS) return { refused: 'too-many' };
  return { fresh, known: names.filter((name) => keys.has(nameKey(name))) };
}

/** What is left out stays as it is. */
export type TeacherChanges = Partial<
  Pick<Profile, 'name' | 'grade'> & Pick<TeacherSettings, 'pace' | 'source'>
>;

/** Stamps only the parts that differ, so that the rest still gives way to changes made on other tablets. */
export function changeByTeacher(player: Player, changes: TeacherChanges, now: number): Player {
  const { teacher, settings } = player;
  const { name = player.name, grade = player.grade, pace = teacher.pace, source = teacher.source } = changes;
  const changed = { ...player, name, grade };
  if (name !== player.name || grade !== player.grade)
    changed.profileChangedAt = stampAfter(player.profileChangedAt, now);
  if (pace !== teacher.pace || source !== teacher.source)
    changed.teacher = { pace, source, changedAt: stampAfter(teacher.changedAt, now) };

  // A child who has chosen nothing yet gets the new grade's settings. The small step lets any real choice win.
  const untouched = Object.entries(firstSettings(player.grade)).every(
    ([key, value]) => settings[key as keyof typeof settings] === value,
  );
  if (grade !== player.grade && untouched)
    return { ...changed, settings: firstSettings(grade), changedAt: player.changedAt + 1 };
  return changed;
}
