import type { Catalog } from '../../rules/words/language';

/** It loads on demand, because the addresses of so many files would weigh on the first screen. */
export const LATER_CATALOGS = import.meta.glob<Catalog>('../../../locales/*/later/*.po', {
  import: 'default',
});
