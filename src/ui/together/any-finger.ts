import { useRef } from 'preact/hooks';
import { cancelClick } from '../kit/button';

const buttonUnder = ({ target }: PointerEvent) => (target as Element).closest('button');

/** How far past its button a finger may slip. */
const SLIP_PX = 16;

/**
 * Handlers for an element whose buttons must work while other fingers are down. A browser then sends no `click`, so
 * each finger that lifts from the button on which it landed clicks that button itself.
 */
export function useAnyFinger() {
  const landed = useRef(new Map<number, HTMLButtonElement>()).current;
  return {
    onPointerDown(event: PointerEvent) {
      const button = event.pointerType === 'touch' && buttonUnder(event);
      if (!button) return;
      cancelClick(event);
      if (!button.disabled) landed.set(event.pointerId, button);
    },
    onPointerUp({ pointerId, clientX: x, clientY: y }: PointerEvent) {
      const button = landed.get(pointerId);
      landed.delete(pointerId);
      if (!button?.isConnected) return;
      const { left, right, top, bottom } = button.getBoundingClientRect();
      if (Math.max(left - x, x - right, top - y, y - bottom) <= SLIP_PX) button.click();
    },
    onPointerCancel: ({ pointerId }: PointerEvent) => landed.delete(pointerId),
  };
}
