import type { ComponentChildren } from 'preact';
import { pictureOf } from '../../../platform/sprites';
import type { Rect } from '../../../rules/shrines/sacks/field';
import { Sprite } from '../../kit/sprite';

/** Each sack grows its own flower, and tints its bed to match. */
const TINTS = ['#ff8f8f', '#ffe066', '#8fcdff', '#ffffff', '#ffb0d0', '#c9b0f7', '#ffb468'];

const flowerOf = (sack: number) => `flower-${sack % TINTS.length}`;
export const tintOf = (sack: number) => TINTS[sack % TINTS.length];

export const Art = ({ name, style }: { name: string; style?: Record<string, string> }) => (
  <Sprite name={`shrine-sacks/${name}`} class={`sacks-art sacks-${name}`} style={style} />
);

/** A picture that repeats as a background, which costs far less than an element for each square. */
export const tile = (name: string) => `url("${pictureOf(`shrine-sacks/${name}`)?.url ?? ''}")`;

export const flowersOf = (sack: number) => tile(flowerOf(sack));

/** For an element of the class `sacks-at`. */
export const at = ({ x, y, w, h }: Rect) => ({ '--x': x, '--y': y, '--w': w, '--h': h });

export function Sack({ sack, seeds }: { sack: number; seeds: ComponentChildren }) {
  return (
    <span class="sacks-bag" data-sack={sack}>
      <Art name={flowerOf(sack)} />
      <Art name="sack" />
      <b>{seeds}</b>
    </span>
  );
}

interface SidesProps {
  of: { w: number; h: number };
  /** They stand at the top and the left, unless these move them across. */
  atFoot?: boolean;
  atRight?: boolean;
}

export function Sides({ of, atFoot, atRight }: SidesProps) {
  return (
    <>
      <span class="sacks-side across" data-far={atFoot || undefined}>
        <b>{of.w}</b>
      </span>
      <span class="sacks-side down" data-far={atRight || undefined}>
        <b>{of.h}</b>
      </span>
    </>
  );
}
