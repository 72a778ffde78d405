import { useSignal, type Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Point } from '../../../../rules/point';
import { TAP_PX } from '../../../kit/use-drag';
import { placeAt, pointOf, useFollow } from '../../../kit/use-follow';
import { px } from './px';

interface Load {
  /** Drawn around 0, 0. */
  picture: ComponentChildren;
  /** With no place where it was let go outside them all. */
  drop(place?: number): void;
  tap?(): void;
}

type Carried = (Point & Pick<Load, 'picture'>) | null;

/** It alone is drawn again as the finger moves. */
function InHand({ carried: { value } }: { carried: Signal<Carried> }) {
  return (
    value && (
      <svg class="toy-art in-hand" aria-hidden="true" style={px({ left: value.x, top: value.y })}>
        {value.picture}
      </svg>
    )
  );
}

/** Lets a piece be carried to a `data-place`. `inHand` belongs straight inside the `Toy`. */
export function useCarry() {
  const carried = useSignal<Carried>(null);
  const follow = useFollow();

  function carry(press: PointerEvent, load: Load) {
    const from = pointOf(press);
    const toy = (press.target as Element).closest('.toy')?.getBoundingClientRect();
    let lifted = false;
    follow(press, {
      move({ x, y }) {
        lifted ||= Math.hypot(x - from.x, y - from.y) > TAP_PX;
        if (lifted && toy) carried.value = { x: x - toy.left, y: y - toy.top, picture: load.picture };
      },
      end(point) {
        carried.value = null;
        if (point && lifted) load.drop(placeAt(point));
        else if (point) load.tap?.();
      },
    });
  }
  return { carry, inHand: <InHand carried={carried} /> };
}
