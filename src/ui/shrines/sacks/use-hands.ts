import type { RefObject } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from '../../../rules/point';
import type { Piece } from '../../../rules/shrines/puzzle';
import { aim, squareUnder } from '../../../rules/shrines/sacks/aim';
import { cornersBy, holds, isSoil, wholeOf, type Field } from '../../../rules/shrines/sacks/field';
import { bedAt, carryPiece, squarePiece, stakePiece, type Plan } from '../../../rules/shrines/sacks/plan';
import { useLatest } from '../../kit/hooks';
import { useDrag } from '../../kit/use-drag';
import { pointOf } from '../../kit/use-follow';

/** A drag under way: what letting go now would press, and where a carried sack is, in squares. */
interface Drag {
  pieces: Piece[];
  carried?: Point & { sack: number };
}

const FINGER_PX = 48;

/** Turns a pointer into presses: it draws a bed, pulls a bed's nearest corner, or carries a sack. */
export function useHands(
  field: Field,
  plan: Plan,
  ref: RefObject<HTMLElement | null>,
  press: ((...pieces: Piece[]) => void) | null,
) {
  const [drag, setDrag] = useState<Drag | null>(null);

  function locate(inWindow: Point) {
    const { x = 0, y = 0, width = 1 } = ref.current?.getBoundingClientRect() ?? {};
    const size = width / field.w;
    const point = { x: (inWindow.x - x) / size, y: (inWindow.y - y) / size };
    const reach = Math.max(0.15, (FINGER_PX / size - 1) / 2);
    return { point, square: aim(field, plan, point, reach) };
  }

  function dragOf(down: Point, now: Point, sack?: string): Drag {
    const [from, to] = [locate(down), locate(now)];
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
  const sackInBedUnder = (point: Point) =>
    [...(ref.current?.querySelectorAll<HTMLElement>('[data-sack]') ?? [])].find((sack) => {
      const box = sack.getBoundingClientRect();
      return holds({ x: box.x, y: box.y, w: box.width, h: box.height }, point);
    });

  const latest = useLatest({ dragOf, press });
  const handlers = useDrag((down) => {
    if (!press || !down.isPrimary) return;
    const [target, from] = [down.target as Element, pointOf(down)];
    const sack = (target.closest<HTMLElement>('[data-sack]') ?? sackInBedUnder(from))?.dataset.sack;
    if (!sack && !target.closest('.sacks-plot')) return;
    return {
      move(to) {
        const now = latest.current.dragOf(from, to, sack);
        setDrag((before) => (!now.carried && before?.pieces.join() === now.pieces.join() ? before : now));
      },
      end(at) {
        setDrag(null);
        if (at) latest.current.press?.(...latest.current.dragOf(from, at, sack).pieces);
      },
    };
  });

  return { drag: press && drag, handlers, squareAt: (event: MouseEvent) => locate(pointOf(event)).square };
}
