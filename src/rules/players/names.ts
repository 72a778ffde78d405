/** Trims a typed name and folds its white space. Everything else in it is the child's own. */
export function tidyName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Counts characters as a person does, so that an accent or a flag is not counted twice. */
export function countCharacters(text: string): number {
  return typeof Intl.Segmenter === 'function'
    ? [...new Intl.Segmenter().segment(text)].length
    : [...text].length;
}

/** `name`, or `name 2`, `name 3` and so on where it is taken. */
export function unusedName(name: string, taken: readonly string[]): string {
  let candidate = name;
  for (let count = 2; taken.includes(candidate); count++) candidate = `${name} ${count}`;
  return candidate;
}

/** The same for "Ana" and "ana ". */
export const nameKey = (name: string) => tidyName(name).toLowerCase();
