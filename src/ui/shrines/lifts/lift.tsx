import type { ComponentChildren } from 'preact';
import { loadOf, type Event } from '../../../rules/shrines/lifts/room';
import { Sprite } from '../../kit/sprite';
import { Mimi, type Pose } from '../mimi';
import { hasBegun, type Scene } from './controls';
import './lift.css';
import { Art, Bundle, Crate, Floor, Ride } from './pieces';

interface Props {
  floor: number;
  /** Its floor before the latest step. */
  from: number;
  who: 'mimi' | 'friend' | 'driver';
  rider?: ComponentChildren;
  children?: ComponentChildren;
}

export function Lift({ floor, from, rider, children, who }: Props) {
  return (
    <div class={`lifts-at lifts-level lifts-${who}`} style={{ '--floor': floor }}>
      <div class="lifts-lift">
        {children}
        <div class="lifts-seat">
          {rider}
          {rider && <Art name="basket" />}
          <Floor floor={floor} />
          {floor !== from && <Ride key={`by-${floor}`} floors={floor - from} />}
        </div>
      </div>
    </div>
  );
}

const POSES: Partial<Record<Event['type'], Pose>> = { cut: 'pounce', arrive: 'cheer', miss: 'hurt' };

export function Rider({ events }: Scene) {
  const type = events.at(-1)?.type;
  return (
    <>
      <Mimi class={events.length % 2 ? 'lifts-rider' : 'lifts-rider again'} pose={type && POSES[type]} />
      {type === 'miss' && <Art name="bat" />}
    </>
  );
}

export function Crates({ scene, count }: { scene: Scene; count: number }) {
  const load = loadOf(scene.room, scene.plan);
  const opened = (at: number) => (load ? <Bundle key={at} value={load} /> : <Crate key={at}>0</Crate>);
  return (
    <div class="lifts-pile">
      {Array.from({ length: count }, (_, at) =>
        hasBegun(scene, 'open', at) ? opened(at) : <Crate key={at} />,
      )}
    </div>
  );
}

export const Heart = ({ class: name = 'lifts-half' }) => <Sprite name="shared/heart" class={name} />;
