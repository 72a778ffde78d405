import { msg } from '@lingui/core/macro';
import type { Message } from '../../rules/words/text';

export const DEFEAT_LINES: readonly Message[] = [
  msg`I meant to lie down just there.`,
  msg`That was a nap. A very sudden nap.`,
  msg`Good thing cats come with spares!`,
  msg`My tail was in the way. I have told it so.`,
  msg`I was only checking that the ground is still soft.`,
  msg`Cats always land on their feet. Sooner or later.`,
];
