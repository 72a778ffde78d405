import { msg } from '@lingui/core/macro';
import type { Target } from '../../app/village/stroll';
import type { Message } from '../../rules/words/text';

const [TALK, LOOK] = [msg`Talk`, msg`Look`];

/** Each kind of target: its row in Go to, and the word on the action button beside it. */
export const TARGETS: Record<Target['kind'], { icon: string; name: Message; word: Message }> = {
  shop: { icon: 'village/shop', name: msg`The shop`, word: msg`Shop` },
  cat: { icon: 'shared/talk', name: msg`My cat`, word: TALK },
  friend: { icon: 'shared/friend', name: msg`A friend`, word: TALK },
  thing: { icon: 'shared/sparkle', name: msg`One of my things`, word: LOOK },
  keepsakes: { icon: 'village/cabinet', name: msg`Keepsakes`, word: LOOK },
  trophies: { icon: 'shared/trophy', name: msg`Trophies`, word: LOOK },
  exit: { icon: 'village/arch', name: msg`The way out`, word: msg`Leave` },
};
