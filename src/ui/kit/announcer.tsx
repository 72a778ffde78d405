import { signal } from '@preact/signals';

const message = signal({ text: '', count: 0 });

/** Tells a screen reader something that the eye gets from a picture or a change. */
export function announce(text: string): void {
  message.value = { text, count: message.peek().count + 1 };
}

export function Announcer() {
  const { text, count } = message.value;
  return (
    <div class="unseen" aria-live="polite">
      <p key={count}>{text}</p>
    </div>
  );
}
