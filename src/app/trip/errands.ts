import type { Errand } from '../../rules/trip/errand';

const FOLDER = '../../content/trip/errands/';
const LOADERS = import.meta.glob<Errand>('../../content/trip/errands/*/index.ts', { import: 'ERRAND' });

/** An errand goes by its folder's name. */
export const ERRAND_IDS = Object.keys(LOADERS).map((path) => path.slice(FOLDER.length, -'/index.ts'.length));

export async function loadErrand(id: string): Promise<Errand> {
  const load = LOADERS[`${FOLDER}${id}/index.ts`];
  if (!load) throw new Error(`There is no errand called "${id}". Choose from: ${ERRAND_IDS.join(', ')}.`);
  return load();
}
