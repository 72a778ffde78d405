// One device's screen held up to another's camera, in Node.
import { framesOf } from '../../rules/camera/parts';
import { useDevice } from '../../storage/testing/fresh-database';
import { offeredClasses } from '../camera/classes';
import { createReceiver } from '../camera/receive';
import { tabletNumber } from '../camera/tablet';
import { loadRoster } from '../players/roster';

/** Gives the device's class, if it has one. */
export async function holds(device) {
  useDevice(device);
  tabletNumber.value = Number(device.notes.get('mimi-vs-math:number')) || null;
  await loadRoster();
  return offeredClasses.value[0];
}

export function someFrames(streams, count) {
  const frames = framesOf(streams);
  return Array.from({ length: count }, () => frames.next().value);
}

/** Enough of each stream for it to arrive. */
export const everyFrame = (streams) =>
  streams.flatMap((stream) => someFrames([stream], Math.ceil(stream.length / 500) + 20));

/** Shows frames to the device that is in hand. */
export async function sees(frames, kinds = ['hand-in', 'hand-out', 'move']) {
  const arrivals = [];
  const { take, refused } = createReceiver(kinds, (arrival) => arrivals.push(arrival));
  for (const frame of frames) await take(frame);
  return { arrivals, refused: refused.value };
}

export const receives = (streams, kinds?) => sees(everyFrame(streams), kinds);
