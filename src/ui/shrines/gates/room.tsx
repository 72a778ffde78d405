import { playSound } from '../../../app/sound/sounds';
import { CLINK, dealing, GIGGLE, OPENING, SCUTTLE } from '../../../content/shrines/gates/sounds';
import type { Event } from '../../../rules/shrines/gates/march';
import { filled, type Plan, type Room as GatesRoom } from '../../../rules/shrines/gates/room';
import { Mimi, type Pose } from '../mimi';
import type { RoomProps } from '../room-props';
import { usePlayback } from '../use-playback';
import { castOf } from './cast';
import { layOut, type Layout } from './layout';
import { Pieces } from './pieces';
import { Scarabs } from './scarabs';
import { Burrows, Lanes, Temple } from './temple';
import './temple.css';
import './pieces.css';
import './march.css';

type Beat = Event['beat'];

const BEAT_MS: Record<Beat, number> = {
  enter: 700,
  deal: 1500,
  plate: 750,
  door: 800,
  open: 700,
  stuck: 600,
};
/** By the number of gates, so that a whole march stays near five seconds. */
const HASTE = [0.9, 0.63, 0.46];

const POSES: Record<Beat, Pose> = {
  enter: 'pounce',
  deal: 'idle',
  plate: 'idle',
  door: 'side',
  open: 'cheer',
  stuck: 'hurt',
};

function lengthOf({ beat, left }: Event, room: GatesRoom): number {
  const haste = beat === 'open' || beat === 'stuck' ? 1 : (HASTE[room.gates.length - 1] ?? 1);
  return BEAT_MS[beat] * haste * (beat === 'plate' && left === 0 ? 0.6 : 1);
}

function begin(event: Event, room: GatesRoom): number {
  const ms = lengthOf(event, room);
  const deal = dealing(event.lane, ms / 1400);
  playSound({ enter: SCUTTLE, deal, plate: CLINK, door: SCUTTLE, open: OPENING, stuck: GIGGLE }[event.beat]);
  return ms;
}

/** Mimi starts on the banner, works each gate by jumping on it, and ends at the open door. */
function Herder({ last, layout }: { last?: Event; layout: Layout }) {
  const { door, unit } = layout;
  const perch = layout.stop(last ? last.at + 1 : 0);
  const feet =
    last?.beat === 'open'
      ? { x: door.x + unit * 0.1, y: door.y + door.height }
      : { x: perch.x + unit / 2, y: perch.y + unit * 0.03 };
  return (
    <div class="gates-herder" style={{ transform: `translate(${feet.x}px, ${feet.y}px)` }}>
      <Mimi pose={last ? POSES[last.beat] : 'idle'} class={last?.beat} />
    </div>
  );
}

export function Room(props: RoomProps<GatesRoom, Plan, Event>) {
  const { box, room, plan, onPress, run } = props;
  const events = usePlayback(props, (event) => begin(event, room));
  const last = events.at(-1);
  const { herd } = filled(room, plan);
  const layout = layOut(room, box.width, box.height);
  return (
    <div
      class={`gates ${run ? 'marching' : ''} ${layout.isShort ? 'short' : ''}`}
      data-beat={last?.beat}
      style={{
        '--unit': `${layout.unit}px`,
        '--text': `${layout.text}px`,
        '--beat': `${last ? lengthOf(last, room) : 600}ms`,
      }}
    >
      <div class="gates-scene" aria-hidden>
        <Temple room={room} events={events} layout={layout} />
        {herd === null && <Burrows layout={layout} />}
        <Lanes events={events} layout={layout} />
        <Scarabs cast={castOf(room, herd, events, layout)} />
        <Herder last={last} layout={layout} />
      </div>
      <Pieces
        room={room}
        plan={plan}
        onPress={onPress}
        layout={layout}
        stomped={last?.beat === 'deal' ? last.at + 1 : undefined}
      />
    </div>
  );
}
