import type { Chapter } from '../../../rules/trip/chapter';

/** From 0. It gives `undefined` after the ending. The books load together, as they compress far better that way. */
export const loadChapter = async (index: number): Promise<Chapter | undefined> =>
  (await import('./story')).CHAPTERS[index];
