import type { Chapter } from '../../../rules/trip/chapter';

const CHAPTERS_IN_BOOK = 6;

/** Each loads when the story comes to it: `() => import('./book-1')`. */
const BOOKS: readonly (() => Promise<{ CHAPTERS: readonly Chapter[] }>)[] = [];

/** From 0. It gives `undefined` after the ending. */
export async function loadChapter(index: number): Promise<Chapter | undefined> {
  const book = await BOOKS[Math.floor(index / CHAPTERS_IN_BOOK)]?.();
  return book?.CHAPTERS[index % CHAPTERS_IN_BOOK];
}
