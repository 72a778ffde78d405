import { useEffect, useRef } from 'preact/hooks';
import type { Walk } from '../../../app/adventure/walk';
import { overlayOpen } from '../../../app/navigation';
import type { Direction } from '../../../rules/adventure/world/region-map';
import { useWindowEvent } from '../../kit/hooks';

// By position on the keyboard, so that other layouts walk with the same fingers.
const DIRECTIONS: Record<string, Direction> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
};

/** Arrows or WASD walk, the last key pressed winning. Space or Enter acts, unless a button has the focus. */
export function useKeys(walk: Walk): void {
  const held = useRef<string[]>([]);
  const hold = (codes: string[]) => {
    held.current = codes;
    walk.steer('keys', DIRECTIONS[codes.at(-1) ?? ''] ?? null);
  };
  useEffect(() => walk.events.listen(({ type }) => type === 'let-go' && hold([])), [walk]);

  useWindowEvent('keydown', (event) => {
    if (overlayOpen.value || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code in DIRECTIONS) {
      event.preventDefault();
      if (event.target instanceof HTMLButtonElement) event.target.blur();
      if (!held.current.includes(event.code)) hold([...held.current, event.code]);
    } else if ((event.key === ' ' || event.key === 'Enter') && !(event.target instanceof HTMLButtonElement)) {
      event.preventDefault();
      if (!event.repeat) walk.act();
    }
  });
  useWindowEvent('keyup', ({ code }) => hold(held.current.filter((other) => other !== code)));
}
