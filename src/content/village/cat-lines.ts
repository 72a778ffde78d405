import { msg } from '@lingui/core/macro';
import type { Message } from '../../rules/words/text';

/** What the child's own cat says, one at each visit. */
export const CAT_LINES: readonly Message[] = [
  msg`Welcome home! This village is all yours.`,
  msg`Right answers earn shells in every game. Trips earn the most!`,
  msg`The crab sells lovely things. You can look at them all.`,
  msg`Walk up to your things. Some of them have a surprise!`,
  msg`Your garden grows with the chapters of the story.`,
  msg`I counted my naps today. Then I fell asleep and lost count.`,
];
