import { pictureOf } from '../../../platform/sprites';
import { divisionsOf, type Event } from '../../../rules/shrines/gates/march';
import { showsPlates, type Room } from '../../../rules/shrines/gates/room';
import { Sprite } from '../../kit/sprite';
import { MathText } from '../../questions/math-text';
import { equationOf } from '../../../rules/shrines/gates/words';
import { lanesFor } from './cast';
import { CountFace, GateFace } from './faces';
import { huddle } from './formations';
import { box, styleOf, type Layout } from './layout';
import { Plate } from './plate';
import { squareAt } from './scarabs';

interface Props {
  room: Room;
  events: readonly Event[];
  layout: Layout;
}

/** All that stands along the road before the child adds to it. */
export function Temple({ room, events, layout }: Props) {
  const last = events.at(-1);
  const door = room.gates.length + 1;
  const { unit } = layout;
  const frieze = pictureOf('shrine-gates/frieze')?.url ?? '';
  const arrival = events.find(({ beat }) => beat === 'door');
  return (
    <>
      <div class="gates-terrace" style={{ ...styleOf(layout.terrace), '--frieze': `url("${frieze}")` }} />
      {Array.from({ length: door }, (_, stop) => {
        const { x, y } = layout.between(stop);
        const style = styleOf(box(x - unit * 0.17, y - unit * 0.5, unit * 0.34, unit * 0.34));
        return <Sprite key={stop} name="shrine-gates/arrow" class="gates-arrow" style={style} />;
      })}
      {room.herd !== null && (
        <div style={styleOf(layout.stop(0))}>
          <CountFace on="banner" count={room.herd} />
        </div>
      )}
      {room.gates.map(
        (gate, at) =>
          gate !== null && (
            <div
              key={at}
              class={last?.beat === 'deal' && last.at === at ? 'stomped' : ''}
              style={styleOf(layout.stop(at + 1))}
            >
              <GateFace lanes={gate} />
            </div>
          ),
      )}
      <div class={`gates-door ${last?.beat ?? ''}`} style={styleOf(layout.door)}>
        <Sprite name="shrine-gates/door" class="gates-art" />
        <div>
          <CountFace on="slab" count={room.door} />
        </div>
      </div>
      {room.plates.map((wanted, at) => {
        const step = events.find((event) => event.beat === 'plate' && event.at === at);
        return (
          (showsPlates(room) || Boolean(step?.left)) && (
            <Plate
              key={at}
              stop={at + 1}
              wanted={wanted}
              come={step?.left}
              judged={Boolean(step) && step !== last}
              layout={layout}
            />
          )
        );
      })}
      <Plate
        isDoor
        stop={door}
        wanted={room.door}
        come={arrival?.lane}
        judged={Boolean(arrival) && arrival !== last}
        layout={layout}
      />
    </>
  );
}

/** Until a herd is called, its scarabs peek out of the sand. */
export function Burrows({ layout }: { layout: Layout }) {
  return (
    <>
      {huddle(7, layout.yard, layout.unit * 0.75).map((spot, at) => (
        <Sprite key={at} name="shrine-gates/burrow" class="gates-burrow" style={squareAt(spot)} />
      ))}
    </>
  );
}

/** The carpets that the latest gate has rolled out, what it did in numbers, and what each gate has let through. */
export function Lanes({ events, layout }: Omit<Props, 'room'>) {
  const divisions = divisionsOf(events);
  const latest = divisions.at(-1);
  if (!latest) return null;
  const beat = events.at(-1)?.beat;
  const isDealing = beat === 'deal';
  const passed = events.filter((event) => event.beat === 'enter' && event.at > 0);
  return (
    <>
      {lanesFor(latest, layout).map(({ lane }, at) => (
        <div
          key={`${latest.at}-${at}`}
          class={`gates-lane ${at === latest.gate - 1 ? 'onward' : ''}`}
          style={styleOf(lane)}
        >
          {!isDealing && <b>{latest.lane}</b>}
        </div>
      ))}
      {passed.map(({ at, herd }) => {
        const { x, y } = layout.between(at);
        return (
          <b key={at} class="gates-tag passed" style={{ left: `${x}px`, top: `${y}px` }}>
            {herd}
          </b>
        );
      })}
      {!isDealing && beat !== 'open' && (
        <b class="gates-tag equation">
          <MathText text={equationOf(latest)} />
        </b>
      )}
    </>
  );
}
