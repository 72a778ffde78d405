import type { Message, Phrase } from '../../rules/words/text';

/** Someone speaking to Mimi while she explores. */
export interface Speech {
  name: Message;
  sprite: string;
  text: Phrase;
}
