import { useLayoutEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../../../app/players/preferences';
import { pieceAt, useDragAndDrop, type Drop } from '../../kit/use-drag';
import type { Scene } from './controls';

/** What to press for a thing that was carried. Scissors have no piece of their own. */
function dropped({ piece: { dataset }, at }: Drop): string[] {
  const [piece, target, under] = [dataset.piece, pieceAt(at), document.elementFromPoint(at.x, at.y)];
  if (!piece) return target && under?.closest('.lifts-worn[aria-pressed=false]') ? [target] : [];
  if (!piece.startsWith('rack')) return target === piece ? [] : [piece];
  if (target?.startsWith('hook')) return [target, piece];
  return under?.closest('.lifts-tower, .lifts-packing') ? [piece] : [];
}

/** Lets bundles and scissors be dragged, and makes a bundle fly from the rack to its hook. */
export function useHands({ plan, press }: Scene) {
  const ref = useRef<HTMLDivElement>(null);
  const last = useRef({ tied: plan.tied, dragged: false });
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

  const dragging = useDragAndDrop({
    pieces:
      '.lifts-piece:enabled:not([aria-pressed=true]), .lifts:not([data-step]) .lifts-tool[data-used=false]',
    faceOnly: true,
    onDrop(drop) {
      const pieces = dropped(drop);
      last.current.dragged = pieces.length > 0;
      if (pieces.length) press?.(...pieces);
    },
  });

  function onPointerDown(down: PointerEvent) {
    dragging.onPointerDown(down);
    const control = press && (down.target as Element).closest('.lifts-piece, .lifts-tool');
    if (!control) return;
    // Scissors and an empty hook take no tap, so they shake what does.
    const wanted = control.matches('.lifts-tool') ? 'worn' : control.firstChild ? null : 'spare';
    ref.current
      ?.querySelectorAll(`.lifts-${wanted}`)
      .forEach((each) => animate(each, ['rotate(9deg)', 'rotate(-9deg)', 'none']));
  }

  return { ...dragging, ref, onPointerDown };
}
