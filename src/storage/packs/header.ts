// Finds a sheet's header by its words, and says what each column holds.

const MOST_COLUMNS = 100;
const NUMBERED = /^(?:(?:answer|option|choice) ?#?(?:\d{1,2}|[a-z])\b|[a-f][.)]?$)/;

// The first that fits is the column's role.
const ROLES = [
  ['type', /^(?:question )?(?:type|kind)$/],
  ['question', /^(?:questions?|prompt)(?: ?text)?(?:$| ?\(| [-–] | max\b)/],
  ['explanation', /^(?:(?:correct )?answer )?(?:explanation|feedback)\b/],
  ['wrong', /^(?:incorrect|wrong|distractor)(?: ?answers?)? ?(?:\d+|[a-f])?(?:$| ?\()/],
  ['key', /^(?:correct|right answer|(?:answer )?key\b|solution$)/],
  ['answers', /^(?:answer|option|choice)s?(?:$| ?\()/],
  ['answer', NUMBERED],
  ['subject', /^(?:subject|topic|category)(?:$| ?\()/],
  ['difficulty', /^(?:difficulty|level)\b/],
  ['picture', /^(?:image|picture)\b/],
] as const;

export type Role = (typeof ROLES)[number][0];

export interface Header {
  /** Its place among the rows, from 0. */
  index: number;
  /** In lower case, with single spaces. */
  titles: string[];
  roles: (Role | undefined)[];
  /** The columns of answers, in the order of their numbers or letters. */
  answerColumns: number[];
  wrongColumns: number[];
}

export function toTitle(cell: string): string {
  return cell
    .slice(0, 200)
    .normalize('NFKC')
    .replace(/[a-z](?=[A-Z\d])|\d(?=[a-z])/g, '$& ')
    .toLowerCase()
    .replace(/[\s_*]+/g, ' ')
    .replace(/\b-\b/g, ' ')
    .trim()
    .replace(/:$/, '');
}

function rolesOf(titles: string[]): Header['roles'] {
  const roles = titles.map((title) =>
    title ? ROLES.find(([, words]) => words.test(title))?.[0] : undefined,
  );
  // Beside numbered choices or wrong answers, a plain "Answer" is the right one.
  if (!roles.includes('key') && (roles.includes('answer') || roles.includes('wrong')))
    return roles.map((role) => (role === 'answers' ? 'key' : role));
  // "Answers" may be merged across the columns that lead up to the key.
  const key = roles.indexOf('key');
  for (let column = 1; column < key; column++)
    if (roles[column - 1] === 'answers' && titles[column] === '') roles[column] = 'answers';
  return roles;
}

/** The first number or lone letter in a title. */
const rank = (title = '') => parseInt(/\b(?:\d+|[a-z])\b/.exec(title)?.[0] ?? '0', 36);

export function findHeader(rows: readonly string[][]): Header | null {
  for (const [index, cells] of rows.entries()) {
    if (!cells.some((cell) => /question|prompt/i.test(cell))) continue;
    const titles = cells.slice(0, MOST_COLUMNS).map(toTitle);
    const roles = rolesOf(titles);
    const columnsOf = (role: Role) =>
      [...roles.keys()]
        .filter((column) => roles[column] === role)
        .sort((a, b) => rank(titles[a]) - rank(titles[b]));
    const answerColumns = columnsOf(roles.includes('answer') ? 'answer' : 'answers');
    if (roles.includes('question') && (answerColumns.length > 0 || roles.includes('key')))
      return { index, titles, roles, answerColumns, wrongColumns: columnsOf('wrong') };
  }
  return null;
}
