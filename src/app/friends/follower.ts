import { signal } from '@preact/signals';
import type { Pal } from '../../content/friends/pals';

/** Who follows the Mimi of the child who is playing. */
export const follower = signal<Pal | undefined>(undefined);
