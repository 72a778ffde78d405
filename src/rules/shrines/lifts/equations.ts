import { operand, say } from '../../words/format';
import { math } from '../../words/math';
import type { Formula } from '../../words/text';
import { cutIn, floorsWith, loadOf, tiedIn, type Plan, type Room } from './room';

const terms = (sign: string, bundles: number[]) =>
  bundles.map((bundle) => ` ${sign} ${operand(bundle)}`).join('');

/** Where a plan takes each lift. These are true of a wrong plan too. */
export function equations(room: Room, plan: Plan): Formula[] {
  const tied = tiedIn(room, plan);
  const load = loadOf(room, plan);
  const { mimi, goal } = floorsWith(room, load);
  if (!room.gears && !room.crates)
    return [math`${room.start}${terms('−', cutIn(room, plan))}${terms('+', tied)} = ${mimi}`];

  const [first = 0, ...others] = tied;
  const lines = others.length ? [math`${first}${terms('+', others)} = ${load}`] : [];
  const [driver, rider] = room.gears ?? [1, room.crates];
  const rate = driver === 1 ? Math.abs(rider) : say`${Math.abs(rider)}/${driver}`;
  lines.push(math`${room.start} ${rider < 0 ? '−' : '+'} ${rate} × ${operand(load)} = ${mimi}`);
  if (room.friendCrates) lines.push(math`${room.goal} + ${room.friendCrates} × ${operand(load)} = ${goal}`);
  return lines;
}
