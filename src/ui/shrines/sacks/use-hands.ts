import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Point } from '../../../rules/point';
import type { Piece } from '../../../rules/shrines/puzzle';
import { aim, squareUnder } from '../../../rules/shrines/sacks/aim';
import { cornersBy, holds, isSoil, wholeOf, type Field } from '../../../rules/shrines/sacks/field';
import { bedAt, carryPiece, squarePiece, stakePiece, type Plan } from '../../../rules/shrines/sacks/plan';
import { useWindowEvent } from '../../kit/hooks';

/** A drag under way: what letting go now would press, and where a carried sack is, in squares. */
interface Drag {
  pieces: Piece[];
  carried?: Point & { sack: number };
}

const FINGER_PX = 48;
const DRAG_BEGINS_PX = 10;

/** Turns a pointer into presses: it draws a bed, pulls a bed's nearest corner, or carries a sack. */
export function useHands(
  field: Field,
  plan: Plan,
  ref: RefObject<HTMLElement | null>,
  press: ((...pieces: Piece[]) => void) | null,
) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const grip = useRef<{ down: PointerEvent; sack?: string; moved: boolean } | null>(null);
  const dragged = useRef(false);

  function locate({ clientX, clientY }: MouseEvent) {
    const { x = 0, y = 0, width = 1 } = ref.current?.getBoundingClientRect() ?? {};
    const size = width / field.w;
    const point = { x: (clientX - x) / size, y: (clientY - y) / size };
    const reach = Math.max(0.15, (FINGER_PX / size - 1) / 2);
    return { point, square: aim(field, plan, point, reach) };
  }

  function dragTo(event: PointerEvent): Drag | null {
    const held = grip.current;
    if (held?.down.pointerId !== event.pointerId) return null;
    const { down, sack } = held;
    held.moved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_BEGINS_PX;
    if (!held.moved) return null;
    const [from, to] = [locate(down), locate(event)];
    if (sack) {
      const under = squareUnder(field, to.point);
      const lands = holds(wholeOf(field), to.point) && bedAt(plan, under) >= 0;
      return {
        pieces: [carryPiece(Number(sack)), ...(lands ? [squarePiece(under)] : [])],
        carried: { ...to.point, sack: Number(sack) },
      };
    }
    const bed = plan.beds[bedAt(plan, from.square)];
    if (bed) {
      const [near, far] = cornersBy(bed, from.square);
      const pulled = (axis: 'x' | 'y') => near[axis] + 0.5 + to.point[axis] - from.point[axis];
      const corner = squareUnder(field, { x: pulled('x'), y: pulled('y') });
      if (squarePiece(corner) !== squarePiece(near))
        return { pieces: [stakePiece(far), squarePiece(corner)] };
    } else if (isSoil(field, from.square) && squarePiece(from.square) !== squarePiece(to.square)) {
      return { pieces: [stakePiece(from.square), squarePiece(to.square)] };
    }
    // A finger that only wobbled has tapped.
    return { pieces: [squarePiece(from.square)] };
  }

  /** It lets taps through to the squares below, so it is never an event's target. */
  const sackInBedUnder = ({ clientX: x, clientY: y }: MouseEvent) =>
    [...(ref.current?.querySelectorAll<HTMLElement>('[data-sack]') ?? [])].find((sack) => {
      const box = sack.getBoundingClientRect();
      return holds({ x: box.x, y: box.y, w: box.width, h: box.height }, { x, y });
    });

  function letGo() {
    grip.current = null;
    setDrag(null);
  }

  useWindowEvent('pointermove', (event) => {
    const now = dragTo(event);
    if (now)
      setDrag((before) => (!now.carried && before?.pieces.join() === now.pieces.join() ? before : now));
  });
  useWindowEvent('pointerup', (event) => {
    if (grip.current?.down.pointerId !== event.pointerId) return;
    const last = dragTo(event);
    dragged.current = last !== null;
    letGo();
    if (last) press?.(...last.pieces);
  });
  useWindowEvent('pointercancel', ({ pointerId }) => grip.current?.down.pointerId === pointerId && letGo());

  return {
    drag: press && drag,
    squareAt: (event: MouseEvent) => locate(event).square,
    /** The browser may follow a drag with a click. */
    isTap: ({ detail }: MouseEvent) => detail === 0 || !dragged.current,
    /** Otherwise a quick drag ends in a fling, and the browser spends the next tap on stopping it. */
    onTouchMove: (event: TouchEvent) => grip.current?.moved && event.preventDefault(),
    onPointerDown(down: PointerEvent) {
      if (!press || !down.isPrimary || down.button > 0) return;
      dragged.current = false;
      const target = down.target as Element;
      const sack = (target.closest<HTMLElement>('[data-sack]') ?? sackInBedUnder(down))?.dataset.sack;
      if (sack || target.closest('.sacks-plot')) grip.current = { down, sack, moved: false };
    },
  };
}
