import { useRef } from 'preact/hooks';
import type { Piece } from '../../../rules/shrines/puzzle';

/** A finger that moves less than this is tapping. */
const DRAG_PX = 10;

/** Handlers for the room, which let anything with `data-drags` be dropped on another piece. */
export function useDragging(onDrop: (dragged: Piece, target: Piece) => void) {
  const grip = useRef<{ held: HTMLElement; x: number; y: number; id: number; moved: boolean } | null>(null);
  const justDropped = useRef(false);

  function letGo({ pointerId }: PointerEvent) {
    const gripped = grip.current;
    if (gripped?.id !== pointerId) return null;
    grip.current = null;
    gripped.held.style.translate = '';
    gripped.held.removeAttribute('data-dragged');
    return gripped.moved ? gripped.held : null;
  }

  return {
    onPointerDown({ target, clientX: x, clientY: y, pointerId: id }: PointerEvent) {
      justDropped.current = false;
      const held = (target as Element).closest<HTMLElement>('[data-drags]:enabled');
      if (!held || grip.current) return;
      held.setPointerCapture(id);
      grip.current = { held, x, y, id, moved: false };
    },
    onPointerMove({ clientX, clientY, pointerId }: PointerEvent) {
      const gripped = grip.current;
      if (gripped?.id !== pointerId) return;
      const [dx, dy] = [clientX - gripped.x, clientY - gripped.y];
      if (!(gripped.moved ||= Math.hypot(dx, dy) > DRAG_PX)) return;
      gripped.held.setAttribute('data-dragged', '');
      gripped.held.style.translate = `${dx}px ${dy}px`;
    },
    onPointerUp(event: PointerEvent) {
      const held = letGo(event);
      if (!held) return;
      justDropped.current = true;
      const target = document
        .elementFromPoint(event.clientX, event.clientY)
        ?.closest<HTMLElement>('[data-piece]');
      // A tap that wobbled is still a tap.
      if (target === held) justDropped.current = false;
      else onDrop(held.dataset.piece ?? '', target?.dataset.piece ?? '');
    },
    onPointerCancel: letGo,
    // Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
    onTouchMove: (event: TouchEvent) => grip.current?.moved && event.cancelable && event.preventDefault(),
    // A mouse clicks at the end of a drag too. A key has no `detail`.
    onClickCapture: (event: MouseEvent) => justDropped.current && event.detail > 0 && event.stopPropagation(),
  };
}
