import { playSound } from '../../../app/sound/sounds';
import { BELL, BUMP, ride, SQUEAK } from '../../../content/shrines/lifts/sounds';
import type { Event, Plan, Room as LiftRoom } from '../../../rules/shrines/lifts/room';
import type { RoomProps } from '../room-props';
import { usePlayback } from '../use-playback';
import { Bench } from './bench';
import type { Scene } from './controls';
import './room.css';
import { Tower } from './tower';
import { useHands } from './use-hands';

const MS = { release: 500, cut: 1000, tie: 900, open: 580, arrive: 900, miss: 1100 };

export function Room({ box, room, plan, onPress, run, onPlayed }: RoomProps<LiftRoom, Plan, Event>) {
  const all = run?.events ?? [];
  const events = usePlayback({ run, onPlayed }, (event) => {
    const { type, floors } = event;
    const before = all[all.indexOf(event) - 1]?.floors ?? floors;
    const moved = floors.mimi - before.mimi || floors.goal - before.goal;
    if (moved) playSound(ride(moved));
    playSound(
      ({ release: 'knock', cut: 'snip', tie: SQUEAK, open: 'pop', arrive: BELL, miss: BUMP } as const)[type],
    );
    return MS[type];
  });

  const press: Scene['press'] =
    onPress &&
    ((...pieces) => {
      const [kind, at] = pieces.at(-1)?.split('-') ?? [];
      playSound(
        kind === 'rack'
          ? (room.rack[Number(at)] ?? 0) > 0
            ? SQUEAK
            : 'putDown'
          : kind === 'worn'
            ? 'notch'
            : 'pickUp',
      );
      onPress(...pieces);
    });
  const scene = { room, plan, events, press };
  const kind = room.friendCrates ? 'meet' : room.crates ? 'crates' : room.gears ? 'gears' : 'plain';
  return (
    <div
      class="lifts"
      data-wide={box.width > box.height * 1.1 || undefined}
      data-kind={kind}
      data-step={events.at(-1)?.type}
      {...useHands(scene)}
    >
      <Tower scene={scene} ride={all} />
      <div class="lifts-side">
        <Bench scene={scene} />
      </div>
    </div>
  );
}
