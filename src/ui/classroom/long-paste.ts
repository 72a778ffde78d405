/** A browser takes seconds to lay out megabytes of text in a box, and nobody edits that much there. */
const LONGEST_SHOWN = 100_000;

/** An `onPaste` that keeps a very long text out of its box, and hands it to `take` instead. */
export function onLongPaste(take: (text: string) => void) {
  return (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    take(text);
  };
}
