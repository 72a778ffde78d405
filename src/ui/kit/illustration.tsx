// A browser starts a whole document for each SVG image, and a screen with ten keeps a slow tablet from answering for a
// quarter of a second. So a menu's pictures are opened while the child looks at the screen before. A child who is
// quicker than that gets the buttons first, and the pictures a moment later.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { recoverFromFailedLoad } from '../../app/reloads';
import { whenIdle } from '../../platform/idle';
import { loadSheet, pictureOf, sheetOf } from '../../platform/sprites';

/** A picture that is on the screen waits no longer than this for a quiet moment. */
export const PICTURES_WAIT_MS = 500;

/** The browser keeps an image's document for as long as an element holds it. */
const opened = signal<ReadonlyMap<string, HTMLImageElement>>(new Map());

function open(key: string): void {
  const picture = pictureOf(key);
  if (!picture || opened.peek().has(key)) return;
  opened.value = new Map(opened.peek()).set(key, Object.assign(new Image(), { src: picture.url }));
}

/** Opens the next screen's pictures, one in each quiet moment. */
export function useOpenAhead(keys: readonly string[]): void {
  const next = keys.find((key) => !opened.value.has(key) && pictureOf(key));
  useEffect(() => (next ? whenIdle(() => open(next)) : undefined), [next]);
}

/** A picture's address, once it is open. */
export function useIllustration(key: string): string | undefined {
  const picture = pictureOf(key);
  useEffect(() => {
    if (picture) return whenIdle(() => open(key), PICTURES_WAIT_MS);
    loadSheet(sheetOf(key)).catch(recoverFromFailedLoad);
  }, [key, picture]);
  return opened.value.has(key) ? picture?.url : undefined;
}

/** A decoration that never holds up its screen. Its place is kept for it. */
export function Illustration({ name, class: className }: { name: string; class: string }) {
  const url = useIllustration(name);
  if (url) return <img class={className} src={url} alt="" draggable={false} />;
  const { width = 1, height = 1 } = pictureOf(name) ?? {};
  return <span class={className} style={{ aspectRatio: width / height }} />;
}
