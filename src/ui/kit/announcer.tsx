import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { keepFocus } from './focus';

/** News this close together stays together. A screen reader would miss words that were replaced at once. */
const TOGETHER_MS = 300;

const messages = signal<readonly { text: string; id: number; at: number }[]>([]);

/** Tells a screen reader something that the eye gets from a picture or a change. */
export function announce(text: string): void {
  const [earlier, at] = [messages.peek(), performance.now()];
  const id = (earlier.at(-1)?.id ?? 0) + 1;
  messages.value = [...earlier.filter((message) => at - message.at < TOGETHER_MS), { text, id, at }];
}

/** Speaks to a screen reader, and keeps its place. */
export function Announcer() {
  useEffect(keepFocus, []);
  return (
    <div class="unseen" aria-live="polite" data-testid="announcer">
      {messages.value.map(({ text, id }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
