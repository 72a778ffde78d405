import { readByPosition, readByType, type Layout } from '../row';

/** Quizizz names each question's type, and its keys are positions. Its template explains itself in row 2. */
export const quizizz: Layout = {
  fits: ({ titles }) =>
    ['question text', 'question type', 'option 1'].every((title) => titles.includes(title)),
  reader: () => (row) =>
    /^text of the question/i.test(row.question) || /^question type/i.test(row.type)
      ? null
      : (readByType(row) ?? readByPosition(row)),
};
