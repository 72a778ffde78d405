// The second story. The Whoosh is the Moon yawning: she cannot sleep, because her seventh sheep has fallen off.
import type { Chapter } from '../../../rules/trip/chapter';
import { BOOK_1 } from './book-1';
import { BOOK_2 } from './book-2';
import { BOOK_3 } from './book-3';
import { BOOK_4 } from './book-4';
import { BOOK_5 } from './book-5';
import { BOOK_6 } from './book-6';

export const CHAPTERS: readonly Chapter[] = [BOOK_1, BOOK_2, BOOK_3, BOOK_4, BOOK_5, BOOK_6].flat();
