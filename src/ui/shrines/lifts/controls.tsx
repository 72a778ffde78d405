import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { spoken } from '../../../app/language/words';
import type { Event, Plan, Room } from '../../../rules/shrines/lifts/room';
import { nameOf } from '../../../rules/shrines/lifts/words';
import { Art, Bundle, wayOf } from './pieces';

/** What every part of the room is drawn from. */
export interface Scene {
  room: Room;
  plan: Plan;
  /** Those that have begun. */
  events: Event[];
  press: ((...pieces: string[]) => void) | null;
}

export const hasBegun = ({ events }: Scene, type: Event['type'], at: number) =>
  events.some((event) => event.type === type && event.at === at);

interface ControlProps {
  scene: Scene;
  piece: string;
  label: string;
  pressed?: boolean;
  /** The bundle that it shows. */
  value?: number;
  class: string;
  children?: ComponentChildren;
}

export function Control({
  scene: { press },
  piece,
  label,
  pressed,
  value,
  children,
  ...looks
}: ControlProps) {
  return (
    <button
      type="button"
      class={`lifts-piece ${looks.class}`}
      data-piece={piece}
      data-way={value && wayOf(value)}
      aria-label={label}
      aria-pressed={pressed}
      disabled={!press}
      onClick={() => press?.(piece)}
    >
      {value && <Bundle key={value} value={value} />}
      {children}
    </button>
  );
}

export function Hooks({ scene }: { scene: Scene }) {
  const hooks = scene.plan.tied.map((place, at) => {
    const value = scene.room.rack[place ?? -1];
    const bundle = value && spoken(nameOf(value));
    return (
      <Control
        key={at}
        scene={scene}
        piece={`hook-${at}`}
        class={hasBegun(scene, 'tie', at) ? 'lifts-hook pulling' : 'lifts-hook'}
        label={bundle ? t`Put back: ${bundle}` : t`Empty hook`}
        value={value}
      />
    );
  });
  return <>{hooks}</>;
}

/** Balloons over sandbags, in columns. */
export function Worn({ scene }: { scene: Scene }) {
  const { room, plan } = scene;
  const bundles = room.worn.map((value, at) => {
    const bundle = spoken(nameOf(value));
    return (
      <Control
        key={at}
        scene={scene}
        piece={`worn-${at}`}
        class={hasBegun(scene, 'cut', at) ? 'lifts-worn gone' : 'lifts-worn'}
        label={t`Cut off: ${bundle}`}
        pressed={plan.cut.includes(at)}
        value={value}
      >
        {plan.cut.includes(at) && <Art name="scissors" />}
      </Control>
    );
  });
  return <div class="lifts-worns">{bundles}</div>;
}
