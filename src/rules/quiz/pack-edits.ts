// A pack merges as a saved game does: every edit that no other descends from is kept.
import { compareText, highestCounts, sameContents } from '../contents';
import { latestOf, type Descendant } from '../saves/descent';
import type { Pack } from './pack';

export type PackContents = Omit<Pack, 'id'>;

/** Its counters name every edit that it came from, itself included. */
export interface PackEdit extends PackContents, Descendant {}

const timesEdited = ({ counters }: PackEdit) => Object.keys(counters).length;

/** The first is the pack, and any others were made apart from it. */
export const latestEdits = (edits: readonly PackEdit[]) =>
  latestOf(edits).sort((a, b) => timesEdited(b) - timesEdited(a) || compareText(a.revision, b.revision));

export function editAfter(parents: readonly PackEdit[], contents: PackContents, revision: string): PackEdit {
  const { name, questions, savedAt } = contents;
  const counters = { ...highestCounts(parents.map((parent) => parent.counters)), [revision]: 1 };
  return { name, questions, savedAt, revision, counters };
}

export const sayTheSame = (a: PackContents, b: PackContents) =>
  a.name === b.name && sameContents(a.questions, b.questions);

/** The edits that were made apart from the first, each as a pack of its own with the same id and name on every device. */
export function copiesOf(id: string, edits: readonly PackEdit[]): { id: string; edit: PackEdit }[] {
  return edits
    .filter((edit, at) => at > 0 && !edits.slice(0, at).some((other) => sayTheSame(edit, other)))
    .map((edit) => ({ id: `${id}-${edit.revision}`, edit: { ...edit, name: `${edit.name} (2)` } }));
}
