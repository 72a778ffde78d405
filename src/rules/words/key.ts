import hash from '@emotion/hash';
import type { Message } from './text';

/** What a catalog holds a message's translation under. `scripts/build/catalogs.js` works it out in the same way. */
export const keyOf = ({ key, message }: Message): string => key ?? hash(JSON.stringify(message));
