import { pictureOf } from '../../../platform/sprites';
import { floorsWith, type Event, type Floors, type Gears } from '../../../rules/shrines/lifts/room';
import { formatNumber } from '../../../rules/words/format';
import { Measured } from '../measured';
import { Mimi } from '../mimi';
import { Hooks, Worn, type Scene } from './controls';
import { Crates, Heart, Lift, Rider } from './lift';
import { Art, Floor, Ride } from './pieces';
import './tower.css';

const tile = (name: string) => `url("${pictureOf(`shrine-lifts/${name}`)?.url}")`;

/** A longer shaft is marked in bigger steps, so that its numbers never touch on a phone. */
function Ruler({ low, high }: { low: number; high: number }) {
  const named = [1, 2, 5, 10, 20, 50].find((step) => high - low <= step * 5) ?? 100;
  const marks = [];
  for (let floor = low; floor <= high; floor++)
    if (floor % Math.ceil(named / 5) === 0)
      marks.push(
        <div key={floor} class="lifts-at lifts-mark" style={{ '--floor': floor }}>
          {floor % named === 0 && <b>{formatNumber(floor)}</b>}
        </div>,
      );
  return <div aria-hidden="true">{marks}</div>;
}

/** A wheel over each lift, and a belt that is crossed where they turn against each other. */
function Wheels({ gears, turns }: { gears: Gears; turns: number }) {
  return (
    <div class="lifts-wheels" aria-hidden="true" data-crossed={gears[1] < 0}>
      {gears.map((floors, at) => (
        <div key={at} style={{ '--turns': turns * Math.sign(floors) }}>
          <Art name="gear" />
          <Ride floors={floors} />
        </div>
      ))}
      <b>:</b>
    </div>
  );
}

/** Until Go it shows only where things stand, because a shaft cut to fit the ride would give the ride away. */
export function Tower({ scene, ride }: { scene: Scene; ride: Event[] }) {
  const { room, events } = scene;
  const start = floorsWith(room, 0);
  const [now, before] = [events.at(-1)?.floors ?? start, events.at(-2)?.floors ?? start];
  const stops = [start, ...ride.map(({ floors }) => floors)].flatMap(({ mimi, goal, driver }) => [
    mimi,
    goal,
    driver,
  ]);
  const high = Math.max(2, ...stops) + 1;
  // The view draws back from a happy ending, to keep it above the closing equations.
  if (events.at(-1)?.type === 'arrive') stops.push(2 * now.mimi - high);
  const low = Math.min(-2, ...stops) - 1;
  const place = (lift: keyof Floors) => ({ floor: now[lift], from: before[lift] });
  const style = {
    '--low': low,
    '--high': high,
    '--wall': tile('wall'),
    '--cellar': tile('cellar'),
    '--stones': tile('stones'),
  };
  return (
    <div class="lifts-tower" style={style}>
      <Measured name="shaft" class="lifts-shaft">
        <div class="lifts-at lifts-ground" />
        <Ruler low={low} high={high} />
        {events.at(-1)?.type === 'miss' && (
          <div
            class="lifts-at lifts-gap"
            style={{ '--floor': Math.max(now.mimi, now.goal), '--floors': Math.abs(now.mimi - now.goal) }}
          />
        )}
        {room.friendCrates ? (
          <Lift who="friend" {...place('goal')} rider={<Art name="ghost" />}>
            <Crates scene={scene} count={room.friendCrates} />
            <Heart />
          </Lift>
        ) : (
          <div class="lifts-at lifts-level lifts-goal" style={{ '--floor': room.goal }}>
            <Art name="door" />
            <Floor floor={room.goal} />
          </div>
        )}
        {room.gears && (
          <Lift who="driver" {...place('driver')}>
            <Hooks scene={scene} />
          </Lift>
        )}
        <Lift who="mimi" {...place('mimi')} rider={<Rider {...scene} />}>
          {room.cuts > 0 && <Worn scene={scene} />}
          {room.crates ? (
            <Crates scene={scene} count={room.crates} />
          ) : (
            !room.gears && <Hooks scene={scene} />
          )}
          {room.friendCrates > 0 && <Heart />}
        </Lift>
      </Measured>
      {room.gears && <Wheels gears={room.gears} turns={now.driver / room.gears[0]} />}
      {room.friendCrates > 0 && (
        <div class="lifts-wish">
          <Mimi pose="cheer" />
          <Heart class="lifts-whole" />
          <Art name="ghost" />
        </div>
      )}
    </div>
  );
}
