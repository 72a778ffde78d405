import { readByPosition, typedEntry, type Layout } from '../row';

/** Blooket's keys are positions, and `typing` under no title marks a typed question. */
export const blooket: Layout = {
  fits: ({ titles }) =>
    titles.some((title) => /only ?include ?answer/.test(title)) ||
    (titles.includes('question #') && titles.some((title) => title.startsWith('time limit'))),
  reader: () => (row) =>
    [row.type, ...row.untitled].some((cell) => /^typing\.?$/i.test(cell.normalize('NFKC')))
      ? typedEntry(row, row.answers)
      : readByPosition(row),
};
