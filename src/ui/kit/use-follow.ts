import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../rules/point';

export interface Follower {
  move(point: Point): void;
  /** With no point where the browser took the touch away. */
  end?(point?: Point): void;
}

export const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

/** Follows a press until it lifts or the component goes. A later press takes over, so a resting palm locks nothing. */
export function useFollow() {
  const letGo = useRef<(() => void) | undefined>(undefined);
  useLayoutEffect(() => () => letGo.current?.(), []);
  return (press: PointerEvent, follower: Follower) => {
    if (press.button !== 0) return;
    letGo.current?.();
    const listening = new AbortController();
    const end = (point?: Point) => {
      listening.abort();
      letGo.current = undefined;
      follower.end?.(point);
    };
    const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', hear: (point: Point) => void) =>
      addEventListener(
        type,
        (event) => event.pointerId === press.pointerId && hear(pointOf(event)),
        listening,
      );
    on('pointermove', (point) => follower.move(point));
    on('pointerup', end);
    on('pointercancel', () => end());
    letGo.current = end;
    follower.move(pointOf(press));
  };
}

/** The `data-place` of what lies at a point of the window. */
export function placeAt({ x, y }: Point): number | undefined {
  const place = document.elementFromPoint(x, y)?.closest('[data-place]')?.getAttribute('data-place');
  return place ? Number(place) : undefined;
}
