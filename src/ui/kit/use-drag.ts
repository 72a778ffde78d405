import { useRef } from 'preact/hooks';
import type { Point } from '../../rules/point';
import { useLatest } from './hooks';
import { pointOf, useFollow, type Follower } from './use-follow';

/** A young finger rolls this far in a tap. */
export const TAP_PX = 12;
/** A piece that never got farther than this was meant to be tapped. */
const WOBBLE_PX = 20;

/** Chrome takes a quick drag for a fling even where nothing scrolls, and would spend the next tap on stopping it. */
export function preventFling(touch: TouchEvent): void {
  if (touch.cancelable) touch.preventDefault();
}

/**
 * Handlers that tell a drag from a tap, for an element or anything around it. The follower that `begin` gives hears
 * only of a drag, and `onClick` only of a tap or a key.
 */
export function useDrag(begin: (press: PointerEvent) => Follower | undefined) {
  const follow = useFollow();
  const phase = useRef<'tapping' | 'dragging' | 'dropped'>('tapping');
  return {
    onPointerDown(press: PointerEvent) {
      if (phase.current === 'dropped') phase.current = 'tapping';
      const [follower, from] = [begin(press), pointOf(press)];
      if (!follower) return;
      let moved = false;
      follow(press, {
        move(to) {
          moved ||= Math.hypot(to.x - from.x, to.y - from.y) > TAP_PX;
          phase.current = moved ? 'dragging' : 'tapping';
          if (moved) follower.move(to);
        },
        end(at) {
          if (!moved) return;
          phase.current = 'dropped';
          follower.end?.(at);
        },
      });
    },
    onTouchMove(touch: TouchEvent) {
      if (phase.current === 'dragging') preventFling(touch);
    },
    // A mouse clicks at the end of a drag too. A key has no `detail`.
    onClickCapture(click: MouseEvent) {
      if (phase.current === 'dropped' && click.detail > 0) click.stopImmediatePropagation();
    },
  };
}

export interface Drop {
  piece: HTMLElement;
  /** In the window. */
  at: Point;
  /** From where it was picked up. */
  by: Point;
}

interface Pieces {
  /** A selector for the pieces that can be picked up now. */
  pieces: string;
  /** Only a piece's first child moves, and leaves its place on show. */
  faceOnly?: boolean;
  /** The piece is back in its place by now, and hides nothing. */
  onDrop(drop: Drop): void;
}

/** Handlers that let a piece follow the finger. It has `data-dragged` meanwhile, and needs `touch-action: none`. */
export function useDragAndDrop(options: Pieces) {
  const latest = useLatest(options);
  return useDrag((press) => {
    const piece = (press.target as Element).closest<HTMLElement>(options.pieces);
    const face = options.faceOnly ? piece?.firstElementChild : piece;
    if (!piece || !(face instanceof HTMLElement)) return;
    piece.setPointerCapture(press.pointerId);
    const pull = ({ x, y }: Point) => ({ x: x - press.clientX, y: y - press.clientY });
    let farthest = 0;
    return {
      move(to) {
        const { x, y } = pull(to);
        farthest = Math.max(farthest, Math.hypot(x, y));
        piece.toggleAttribute('data-dragged', true);
        face.style.translate = `${x}px ${y}px`;
      },
      end(at) {
        piece.removeAttribute('data-dragged');
        face.style.translate = '';
        if (!at) return;
        if (farthest < WOBBLE_PX) piece.click();
        else latest.current.onDrop({ piece, at, by: pull(at) });
      },
    };
  });
}

/** The `data-piece` of what lies at a point of the window. */
export const pieceAt = ({ x, y }: Point) =>
  document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-piece]')?.dataset.piece;
