import type { Change } from './rewards';

/** It stands apart from the other changes, because it loads with the first walk. */
export const beat =
  (...enemies: string[]): Change =>
  () => ({ earned: Object.fromEntries(enemies.map((id) => [`beaten:${id}`, 1])) });
