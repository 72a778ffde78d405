import type { ComponentChildren } from 'preact';
import { formatNumber } from '../../../rules/words/format';
import { Sprite } from '../../kit/sprite';
import './pieces.css';

export const Art = ({ name }: { name: string }) => (
  <Sprite name={`shrine-lifts/${name}`} class={`lifts-art lifts-${name}`} />
);

export const wayOf = (bundle: number) => (bundle > 0 ? 'up' : 'down');

export const Bundle = ({ value }: { value: number }) => (
  <span class="lifts-bundle" data-way={wayOf(value)}>
    <Art name={value > 0 ? 'balloons' : 'sandbag'} />
    <b>{(value > 0 ? '+' : '') + formatNumber(value)}</b>
  </span>
);

/** A floor's number. Every lift and door shows one in the same way. */
export const Floor = ({ floor }: { floor: number }) => (
  <b key={floor} class="lifts-floor">
    {formatNumber(floor)}
  </b>
);

export const Ride = ({ floors }: { floors: number }) => (
  <b class="lifts-ride" data-way={wayOf(floors)}>
    {Math.abs(floors)}
  </b>
);

const X = 'x';

export const Crate = ({ children = <var>{X}</var> }: { children?: ComponentChildren }) => (
  <span class="lifts-box">
    <Art name="crate" />
    <b>{children}</b>
  </span>
);
