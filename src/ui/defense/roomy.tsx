import { shown } from '../../app/language/words';
import type { Message } from '../../rules/words/text';

/** A label whose words between `<roomy>` and `</roomy>` are left out on a small screen. */
export function Roomy({ text }: { text: Message }) {
  const stretches = shown(text).split(/<\/?roomy>/);
  return (
    <>
      {stretches.map((words, at) =>
        at % 2 === 0 ? (
          words
        ) : (
          <span key={at} class="spare-words">
            {words}
          </span>
        ),
      )}
    </>
  );
}
