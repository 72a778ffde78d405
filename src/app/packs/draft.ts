// A pack in the preview, and how its file is read again when the teacher says what a sheet means.
import { LONGEST_PACK_NAME, type Pack } from '../../rules/quiz/pack';
import type { Text } from '../../rules/words/text';
import { newId } from '../../storage/ids';
import type { Fault } from '../../storage/files/refusal';
import type { ColumnRole, PackOptions, PackReading, SheetOptions } from '../../storage/packs/reading';
import { held } from '../files/read-in-worker';
import { linesOfPack, linesOfReading, type Questions } from './lines';
import { readImport, type Import } from './pack-files';

export interface Source {
  from: Import;
  options: PackOptions;
  reading: PackReading;
  /** Why nothing can be read with these options. The reading then has only its last sheets. */
  fault?: Text;
  /** The reading is not yet of these options. */
  stale?: boolean;
}

export interface Draft extends Questions {
  id: string;
  name: string;
  unsaved: boolean;
  /** A saved pack that is being edited has none. */
  source?: Source;
  /** The saved pack that is being edited, as it was then. */
  opened?: Pack;
  /** The id of the saved pack that it was opened to replace. */
  replaces?: string;
}

export function draftOfPack(pack: Pack): Draft {
  return {
    id: pack.id,
    name: pack.name,
    read: linesOfPack(pack),
    edits: new Map(),
    unsaved: false,
    opened: pack,
  };
}

const nameOf = (from: Import) =>
  typeof from === 'string' ? '' : from.name.replace(/\.\w+$/, '').slice(0, LONGEST_PACK_NAME);

/** It is named after its file, or after the pack that it is to replace. */
export async function draftOfImport(picked: Import, replaced?: Pack): Promise<Draft | Fault> {
  const from = await held(picked);
  const reading = await readImport(from);
  if ('fault' in reading) return reading;
  return {
    id: newId(),
    name: replaced?.name ?? nameOf(from),
    read: linesOfReading(reading),
    edits: new Map(),
    unsaved: true,
    source: { from, options: {}, reading },
    replaces: replaced?.id,
  };
}

export function withSheetOptions(source: Source, sheet: number, changes: SheetOptions): Source {
  const { sheets } = source.options;
  return {
    ...source,
    stale: true,
    options: { sheets: { ...sheets, [sheet]: { ...sheets?.[sheet], ...changes } } },
  };
}

/** What the teacher chose, or else what the reader made out. */
export const rolesIn = ({ options, reading }: Source, sheet: number): ColumnRole[] =>
  reading.sheets[sheet]?.columns.map(({ role }, at) => options.sheets?.[sheet]?.roles?.[at] ?? role) ?? [];

const SHARED_ROLES: readonly ColumnRole[] = ['answer', 'wrong', 'flag', 'unused'];

/** A role that only one column can have leaves its old one. What was said of the keys goes with their column. */
export function giveRole(old: readonly ColumnRole[], column: number, role: ColumnRole): SheetOptions {
  const leaves = (other: ColumnRole) => other === role && !SHARED_ROLES.includes(role);
  const roles = old.map((other, at) => (at === column ? role : leaves(other) ? 'unused' : other));
  return roles.indexOf('key') === old.indexOf('key') ? { roles } : { roles, keys: undefined };
}

/** The part of a draft that follows from its source. */
export async function readAgain({
  from,
  options,
  reading: last,
}: Source): Promise<Pick<Draft, 'source' | 'read'>> {
  const reading = await readImport(from, options);
  if (!('fault' in reading)) return { source: { from, options, reading }, read: linesOfReading(reading) };
  const sheets = last.sheets.map((sheet) => ({ ...sheet, columnDoubt: undefined, keyDoubt: undefined }));
  const nothing = { questions: [], places: [], skipped: [], waiting: [], warnings: [], sheets };
  return { source: { from, options, reading: nothing, fault: reading.fault }, read: [] };
}
