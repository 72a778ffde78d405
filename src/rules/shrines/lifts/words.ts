import { msg, plural } from '@lingui/core/macro';
import { allOf } from '../../words/lists';
import { math } from '../../words/math';
import type { Message, Text } from '../../words/text';
import { equations } from './equations';
import { cutIn, floorsWith, loadOf, tiedIn, type Plan, type Room } from './room';

const listed = (bundles: number[]) => allOf(bundles.map((bundle) => math`${bundle}`));

export const nameOf = (bundle: number): Message =>
  bundle > 0 ? msg`Balloons, up ${bundle}` : msg`Sandbag, down ${-bundle}`;

export function describeRoom(room: Room): Text {
  const { start, goal, hooks, cuts, crates, friendCrates } = room;
  const [rack, worn] = [listed(room.rack), listed(room.worn)];
  const [driver, rider] = room.gears ?? [0, 0];
  const lines = [
    msg`Mimi’s lift is at floor ${start}.`,
    crates && msg`It has ${plural(crates, { one: '# crate', other: '# crates' })}.`,
    friendCrates
      ? msg`It must meet a lift that is at floor ${goal} with ${plural(friendCrates, { one: '# crate', other: '# crates' })}.`
      : msg`The door is at floor ${goal}.`,
    rider > 0 && msg`For every ${driver} that the lift with the hooks goes up, Mimi goes up ${rider}.`,
    rider < 0 && msg`For every ${driver} that the lift with the hooks goes up, Mimi goes down ${-rider}.`,
    cuts && msg`Cut off ${cuts} of these bundles: ${worn}.`,
    hooks &&
      (crates
        ? msg`Every crate holds the same x. Make x from ${hooks} of these bundles: ${rack}.`
        : msg`Tie on ${hooks} of these bundles: ${rack}.`),
  ];
  return lines.filter((line) => typeof line === 'object');
}

export function describePlan(room: Room, plan: Plan): Text {
  const [tied, cut] = [listed(tiedIn(room, plan)), listed(cutIn(room, plan))];
  const lines: Message[] = [];
  if (cut.items.length) lines.push(msg`Mimi will cut off ${cut}.`);
  if (tied.items.length)
    lines.push(room.crates ? msg`Every crate holds ${tied}.` : msg`Mimi will tie on ${tied}.`);
  return lines.length ? lines : msg`No bundle is chosen yet.`;
}

export function describeRun(room: Room, plan: Plan): Text {
  const { mimi, goal } = floorsWith(room, loadOf(room, plan));
  if (mimi === goal)
    return room.friendCrates
      ? msg`The lifts meet at floor ${goal}!`
      : msg`Mimi reaches the door at floor ${goal}!`;
  const sums = allOf(equations(room, plan));
  return room.friendCrates
    ? msg`Mimi stops at floor ${mimi} and her friend at floor ${goal}, because ${sums}.`
    : msg`The door is at floor ${goal}, but Mimi stops at floor ${mimi}, because ${sums}.`;
}
