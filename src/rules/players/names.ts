/** Trims a typed name and folds its white space. Everything else in it is the child's own. */
export function tidyName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Splits text as a person does, so that an accent or a flag is one character. */
function charactersOf(text: string): string[] {
  return typeof Intl.Segmenter === 'function'
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : [...text];
}

export const countCharacters = (text: string) => charactersOf(text).length;

export const firstCharacters = (text: string, count: number) => charactersOf(text).slice(0, count).join('');

/** `name`, or `name 2`, `name 3` and so on where it is taken. */
export function unusedName(name: string, taken: readonly string[]): string {
  let candidate = name;
  for (let count = 2; taken.includes(candidate); count++) candidate = `${name} ${count}`;
  return candidate;
}

/** The same for "Ana" and "ana ". */
export const nameKey = (name: string) => tidyName(name).toLowerCase();
