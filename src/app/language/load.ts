import { ENGLISH } from '../../rules/words/english';
import type { Catalog, Grammar, Language, LanguageId } from '../../rules/words/language';

/** A language loads in step with the code: for the first screen, the main screens, all that opens later, and the quiz. */
export const PARTS = ['first', 'main', 'later', 'bank'] as const;
export type LanguagePart = (typeof PARTS)[number];

const EARLY_CATALOGS = import.meta.glob<Catalog>('../../../locales/*/{first,main}/*.po', {
  import: 'default',
});

const GRAMMARS: Record<Exclude<LanguageId, 'en'>, () => Promise<{ GRAMMAR: Grammar }>> = {
  es: () => import('../../rules/words/spanish'),
};

/** With its words up to `last`, and of the skills' words those of `domains` or else all. English is in the code itself. */
export async function loadLanguage(
  id: LanguageId,
  last: LanguagePart = 'bank',
  domains?: readonly string[],
): Promise<Language> {
  if (id === 'en') return ENGLISH;
  const parts = PARTS.slice(0, PARTS.indexOf(last) + 1);
  const later = parts.includes('later') ? (await import('./later-catalogs')).LATER_CATALOGS : {};
  const catalogs = Object.entries({ ...EARLY_CATALOGS, ...later })
    .filter(([path]) => parts.some((part) => path.includes(`/${id}/${part}/`)))
    .filter(([path]) => {
      const [, domain] = /\/skills-(.+)\.po$/.exec(path) ?? [];
      return !domain || !domains || domains.includes(domain);
    })
    .map(([, load]) => load());
  if (last === 'bank')
    catalogs.push(import('./bank').then(({ loadBank, catalogOf }) => loadBank(id).then(catalogOf)));
  // The first screen speaks no math and agrees with no noun, so it need not wait for the grammar.
  const [{ GRAMMAR }, ...loaded] = await Promise.all([
    last === 'first' ? { GRAMMAR: ENGLISH } : GRAMMARS[id](),
    ...catalogs,
  ]);
  return { ...GRAMMAR, id, messages: Object.assign({}, ...loaded) as Catalog };
}
