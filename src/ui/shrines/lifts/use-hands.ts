import { useLayoutEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../../../app/players/preferences';
import { pointOf, useFollow } from '../../questions/kinds/toys/hands';
import type { Scene } from './controls';

/** A finger rolls this far in a tap. */
const TAP_PX = 16;

const pieceAt = (element: Element | null) => element?.closest<HTMLElement>('[data-piece]')?.dataset.piece;

/** What to press for a thing that was carried. Scissors have no piece of their own. */
function dropped(piece: string | undefined, under: Element | null): string[] {
  const target = pieceAt(under);
  if (!piece) return target && under?.closest('.lifts-worn[aria-pressed=false]') ? [target] : [];
  if (!piece.startsWith('rack')) return target === piece ? [] : [piece];
  if (target?.startsWith('hook')) return [target, piece];
  return under?.closest('.lifts-tower, .lifts-packing') ? [piece] : [];
}

/** Lets bundles and scissors be dragged, and makes a bundle fly from the rack to its hook. */
export function useHands({ plan, press }: Scene) {
  const ref = useRef<HTMLDivElement>(null);
  const last = useRef({ tied: plan.tied, dragged: false });
  const follow = useFollow();
  const animate = (element: Element | null | undefined, transform: string[]) =>
    reducedMotion.peek() || element?.animate({ transform }, { duration: 280, easing: 'ease-out' });

  useLayoutEffect(() => {
    const find = (piece: string) => ref.current?.querySelector(`[data-piece=${piece}] .lifts-bundle`);
    plan.tied.forEach((place, hook) => {
      if (place === last.current.tied[hook] || last.current.dragged) return;
      const bundle = find(`hook-${hook}`);
      const [from, to] = [find(`rack-${place}`), bundle].map((each) => each?.getBoundingClientRect());
      if (from && to) animate(bundle, [`translate(${from.x - to.x}px,${from.y - to.y}px)`, 'none']);
    });
    last.current = { tied: plan.tied, dragged: false };
  }, [plan]);

  function onPointerDown(down: PointerEvent) {
    const control = press && (down.target as Element).closest('.lifts-piece, .lifts-tool');
    if (!control) return;
    // Scissors and an empty hook take no tap, so they shake what does.
    const wanted = control.matches('.lifts-tool') ? 'worn' : control.firstChild ? null : 'spare';
    ref.current
      ?.querySelectorAll(`.lifts-${wanted}`)
      .forEach((each) => animate(each, ['rotate(9deg)', 'rotate(-9deg)', 'none']));

    const thing = control.firstElementChild;
    if (!(thing instanceof HTMLElement) || control.matches('[aria-pressed=true], [data-used=true]')) return;
    const from = pointOf(down);
    follow(down, {
      move({ x, y }) {
        if (Math.hypot(x - from.x, y - from.y) > TAP_PX) control.toggleAttribute('data-held', true);
        if (control.hasAttribute('data-held')) thing.style.translate = `${x - from.x}px ${y - from.y}px`;
      },
      end(point) {
        const held = control.hasAttribute('data-held');
        const under = point && held ? document.elementFromPoint(point.x, point.y) : null;
        control.removeAttribute('data-held');
        thing.style.translate = '';
        // A drag that ends where it began is left to the click.
        const pieces = under ? dropped(pieceAt(control), under) : [];
        last.current.dragged = pieces.length > 0;
        if (pieces.length) press(...pieces);
      },
    });
  }

  // Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
  const onTouchMove = (event: TouchEvent) => event.cancelable && event.preventDefault();
  return { ref, onPointerDown, onTouchMove };
}
