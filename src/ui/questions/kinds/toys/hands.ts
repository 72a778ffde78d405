// How a finger, a pen or a mouse handles a toy.
import { useRef } from 'preact/hooks';
import { playSound } from '../../../../app/sound/sounds';
import type { SoundName } from '../../../../content/sound-effects';
import type { Point } from '../../../../rules/point';
import { placeAt, type Follower } from '../../../kit/use-follow';

/** A move gives the next response, or nothing where it cannot be made. */
export type Move<R> = (now: R) => R | undefined;

export interface ToyProps<I, R> {
  input: I;
  response: R;
  onChange?: (response: R) => void;
}

/** Makes moves, each with its sound. A drag outlives many renders, so a move starts from the newest response. */
export function useMoves<R>(response: R, onChange?: (response: R) => void) {
  const latest = useRef({ response, onChange });
  latest.current = { response, onChange };
  return (sound: SoundName, move: Move<R>) => {
    const now = latest.current;
    const next = move(now.response);
    if (!now.onChange || next === undefined || JSON.stringify(next) === JSON.stringify(now.response)) return;
    now.response = next;
    playSound(sound);
    now.onChange(next);
  };
}

/** Turns points of the window into points of the board that was pressed. */
export function onBoard({ currentTarget }: PointerEvent): (point: Point) => Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return ({ x, y }) => ({ x: x - left, y: y - top });
}

const SWEEP_PX = 5;

/** Visits each place that a press crosses, also between two far points of a quick stroke. */
export function sweep(visit: (place: number) => void): Follower {
  let last: Point | undefined;
  return {
    move(to) {
      const from = last ?? to;
      const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SWEEP_PX));
      for (let step = 1; step <= steps; step++) {
        const along = (side: keyof Point) => from[side] + ((to[side] - from[side]) * step) / steps;
        const place = placeAt({ x: along('x'), y: along('y') });
        if (place !== undefined) visit(place);
      }
      last = to;
    },
  };
}

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
