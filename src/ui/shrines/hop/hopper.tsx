// Mimi on the stream, and the trail that her jumps leave.
import type { Hop, Stream } from '../../../rules/shrines/hop/stream';
import { Sprite } from '../../kit/sprite';
import { Mimi, type Pose } from '../mimi';
import { signed } from './card';
import { COUNTABLE, liftOf, placed, spotOf, type Course } from './course';

const POSES: Record<Hop['act'], Pose> = {
  leap: 'pounce',
  land: 'idle',
  splash: 'hurt',
  float: 'idle',
  wonder: 'idle',
  enter: 'cheer',
};

/** How many numbers are counted out during a jump. */
export const countsOf = (room: Stream, { from, to }: Hop) =>
  room.last <= COUNTABLE ? Math.abs(to - from) : 0;

export const flightMs = (room: Stream, hop: Hop) =>
  room.slots === 1 ? 650 + countsOf(room, hop) * 110 : 560 + countsOf(room, hop) * 35;

interface Props {
  room: Stream;
  course: Course;
  hop: Hop;
}

export function Trail({ room, course, hop }: Props) {
  const { from, to } = hop;
  const [a, b] = [spotOf(course, from), spotOf(course, to)];
  const [lift, up] = [liftOf(course, from, to), course.unit * 0.45];
  const peak = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 - up - lift };
  const [counts, ms] = [countsOf(room, hop), flightMs(room, hop)];
  const counted = Array.from({ length: counts }, (_, at) => from + (at + 1) * Math.sign(to - from));
  return (
    <div class="hop-trail" data-back={to < from || undefined} style={{ '--flight': `${ms}ms` }}>
      <svg class="hop-drawing">
        <path d={`M${a.x} ${a.y - up}Q${peak.x} ${peak.y - lift} ${b.x} ${b.y - up}`} />
      </svg>
      {counted.map(
        (at, index) =>
          course.spots.has(at) && (
            <i
              key={at}
              style={{
                ...placed(spotOf(course, at)),
                animationDelay: `${((index + 1) * ms) / counts - 50}ms`,
              }}
            />
          ),
      )}
      {course.rows === 1 && counts > 2 && <b style={placed(peak)}>{signed(to - from)}</b>}
    </div>
  );
}

export function Hopper({ room, course, hop }: Omit<Props, 'hop'> & { hop: Hop | undefined }) {
  const { act, from = room.start, to = room.start } = hop ?? {};
  const style = {
    ...placed(spotOf(course, to)),
    '--lift': `${-liftOf(course, from, to)}px`,
    '--flight': `${hop ? flightMs(room, hop) : 0}ms`,
    '--facing': act === 'leap' && spotOf(course, to).x < spotOf(course, from).x ? -1 : 1,
  };
  return (
    <div class="hop-hopper" data-act={act} style={style}>
      <div class="hop-body">
        <Mimi pose={act && POSES[act]} />
        {act === 'float' && <Sprite name="shrine-hop/ring" class="icon hop-ring" />}
        {(act === 'float' || act === 'wonder') && <Sprite name="shrine-hop/frog" class="icon hop-frog" />}
      </div>
      {act === 'splash' && <Sprite name="shrine-hop/splash" class="icon hop-splash" />}
      {act === 'enter' &&
        [0, 1, 2].map((at) => <Sprite key={at} name="shared/sparkle" class="icon hop-sparkle" />)}
    </div>
  );
}
