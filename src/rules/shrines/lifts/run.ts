import type { Run } from '../puzzle';
import { cutIn, floorsWith, loadOf, tiedIn, type Event, type Plan, type Room } from './room';

export function run(room: Room, plan: Plan): Run<Event> {
  const events: Event[] = [{ type: 'release', at: 0, floors: floorsWith(room, 0) }];
  if (room.crates) {
    for (let at = 0; at < Math.max(room.crates, room.friendCrates); at++)
      events.push({ type: 'open', at, floors: floorsWith(room, loadOf(room, plan), at + 1) });
  } else {
    let load = 0;
    const move = (type: Event['type'], at: number, by: number) =>
      events.push({ type, at, floors: floorsWith(room, (load += by)) });
    cutIn(room, plan).forEach((bundle, nth) => move('cut', plan.cut[nth] ?? 0, -bundle));
    tiedIn(room, plan).forEach((bundle, hook) => move('tie', hook, bundle));
  }
  const floors = floorsWith(room, loadOf(room, plan));
  const solved = floors.mimi === floors.goal;
  return { solved, events: [...events, { type: solved ? 'arrive' : 'miss', at: 0, floors }] };
}
