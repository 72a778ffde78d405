import { playSound } from '../../../app/sound/sounds';
import { DOOR_OPENS, LAND, leap, RIBBIT, SPLASH } from '../../../content/shrines/hop/sounds';
import { isDry, type Hop, type Jumps, type Stream } from '../../../rules/shrines/hop/stream';
import { useSize } from '../../kit/use-size';
import type { RoomProps } from '../room-props';
import { usePlayback } from '../use-playback';
import { courseOf } from './course';
import { countsOf, flightMs, Hopper, Trail } from './hopper';
import './room.css';
import './hopper.css';
import { Tray } from './tray';
import { Spots, Water } from './water';

/** Each act's sound and milliseconds. A leap's depend on its length. */
const ACTS = {
  land: [LAND, 300],
  splash: [SPLASH, 700],
  float: [RIBBIT, 800],
  wonder: [RIBBIT, 800],
  enter: [DOOR_OPENS, 900],
} as const;

function begin(room: Stream, hop: Hop): number {
  const flight = flightMs(room, hop);
  const [sound, ms] =
    hop.act === 'leap'
      ? [leap(hop.to - hop.from, countsOf(room, hop), flight / 1000), flight]
      : ACTS[hop.act];
  playSound(sound);
  return ms;
}

export function Room(props: RoomProps<Stream, Jumps, Hop>) {
  const { room, box } = props;
  const hops = usePlayback(props, (hop) => begin(room, hop));
  const [ref, { width, height }] = useSize();
  const now = hops.at(-1);
  const wet = now && !isDry(room, now.to) ? now.to : undefined;
  const course = courseOf(room, width, height, wet);
  return (
    <div
      class="hop-room"
      data-wide={box.width >= box.height * 1.25 || undefined}
      data-narrow={box.width <= 660 || undefined}
    >
      <div ref={ref} class="hop-stream" style={{ '--unit': `${course.unit}px` }} aria-hidden>
        {width > 0 && (
          <>
            <Water course={course} />
            {hops.map(
              (hop) => hop.act === 'leap' && <Trail key={hop.slot} room={room} course={course} hop={hop} />,
            )}
            <Spots room={room} course={course} now={now} />
            <Hopper room={room} course={course} hop={now} />
          </>
        )}
      </div>
      <Tray {...props} hops={hops} />
    </div>
  );
}
