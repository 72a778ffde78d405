import { signal } from '@preact/signals';

/** Whether the child is playing by touch. It decides between the joystick and the key hints. */
export const usingTouch = signal(matchMedia('(any-pointer: coarse)').matches);

export const isTyping = (target: EventTarget | null) =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

export function watchInputKind(): void {
  addEventListener('pointerdown', (event) => (usingTouch.value = event.pointerType !== 'mouse'), true);
  addEventListener(
    'keydown',
    (event) => {
      // A tablet's on-screen keyboard sends keys too.
      if (!isTyping(event.target)) usingTouch.value = false;
    },
    true,
  );
}
