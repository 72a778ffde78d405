import { msg } from '@lingui/core/macro';
import type { Shelf } from '../../rules/village/thing';
import type { Message } from '../../rules/words/text';

export const SHELF_NAMES: Record<Shelf, Message> = {
  garden: msg({ message: 'Garden', context: 'shelf' }),
  paths: msg({ message: 'Paths', context: 'shelf' }),
  homes: msg({ message: 'Homes', context: 'shelf' }),
  play: msg({ message: 'Toys', context: 'shelf' }),
  treats: msg({ message: 'Treats', context: 'shelf' }),
  wonders: msg({ message: 'Wonders', context: 'shelf' }),
};
