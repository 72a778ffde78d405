import { msg } from '@lingui/core/macro';
import type { Message } from '../../rules/words/text';

/** The note that lies with a secret's shells. */
export const SECRET_NOTES: readonly Message[] = [
  msg`Dear finder: I hid these so well that I lost them. Love, a squirrel.`,
  msg`Gone for a nap. Back in spring. Help yourself!`,
  msg`You left the path! So did I, in 1902. Lovely here, isn’t it?`,
  msg`This box is empty. Please do not look under this note.`,
  msg`I counted these three times and got three answers. You have a go.`,
  msg`Top secret. If you are reading this, it is now middle secret.`,
  msg`For a cat with good eyes. Or a dog in a good disguise.`,
  msg`I am a snail. It took me all year to bury this.`,
  msg`X marks the spot. Sorry, I could only draw half, so look for a V.`,
  msg`These shells were too small to live in. Signed, a growing crab.`,
  msg`If found, please return to the sea. Or keep them. The sea has lots.`,
];
