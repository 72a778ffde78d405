// The build replaces Lingui's macros with the descriptors that they stand for. tsconfig.json points their import here,
// so that the compiler knows what the game allows in a message, and Playwright, which runs no macros, can load skills.
import type { Message, Part, Place } from './text';

interface Counted {
  count: number | { readonly text: string };
  forms: Record<string, string>;
}

/** Only inside `msg` or `t`. Each form is a plain string, in which `#` is the count. */
export function plural(count: Counted['count'], forms: { one: string; other: string }): Counted {
  return { count, forms };
}

const isCounted = (part: Part | Counted): part is Counted => typeof part === 'object' && 'forms' in part;

/** `context` tells apart two meanings of the same English, which other languages may word differently. */
export function msg(descriptor: { message: string; context: string }): Message;
export function msg(words: TemplateStringsArray, ...parts: (Part | Counted)[]): Message;
export function msg(
  words: TemplateStringsArray | { message: string },
  ...parts: (Part | Counted)[]
): Message {
  if ('message' in words) return { message: words.message };
  const places = parts.map((part, at): Place => {
    if (!isCounted(part)) return [`${at}`];
    const forms = Object.entries(part.forms).map(([name, form]) => [name, form.split(/(#)/)] as const);
    return [`${at}`, 'plural', Object.fromEntries(forms)];
  });
  const values = Object.fromEntries(parts.map((part, at) => [at, isCounted(part) ? part.count : part]));
  return {
    message: words.flatMap((word, at) => [word, ...places.slice(at, at + 1)]),
    values,
  };
}

/** `msg`, as a string in the language on screen. Only for `app`, `stage` and `ui`, and only inside a function. */
export declare function t(descriptor: { message: string; context: string }): string;
export declare function t(words: TemplateStringsArray, ...parts: (Part | Counted)[]): string;
