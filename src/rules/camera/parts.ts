// A tablet cannot hear what the teacher's camera lacks, so it shows first and most what is likeliest to be new.
import { frameOf } from './fountain';

/** About a week of one tablet. */
export const PART_ANSWERS = 400;
const MOST_IN_FIRST = 1200;
/** The older parts get one frame in this many, or all but one where they have been asked for. */
const ROUND = 8;
/** An older part is shown for this many frames in a row, which is about what it takes. */
const TURN = 48;

/** Newest first. The first part holds all that the tablet has not shown on an earlier day, and there is always one. */
export function inParts<T extends { stamp: number }>(
  answers: readonly T[],
  wasShown: (answer: T) => boolean,
): T[][] {
  const newestFirst = [...answers].sort((a, b) => b.stamp - a.stamp);
  const fresh = newestFirst.filter((answer) => !wasShown(answer));
  const waiting = [...fresh, ...newestFirst.filter(wasShown)];
  const parts = [waiting.splice(0, Math.min(MOST_IN_FIRST, Math.max(PART_ANSWERS, fresh.length)))];
  while (waiting.length > 0) parts.push(waiting.splice(0, PART_ANSWERS));
  return parts;
}

/** The frames of some streams, without end. */
export function* framesOf(streams: readonly Uint8Array[], olderFirst = false): Generator<Uint8Array, never> {
  const [newest = new Uint8Array(), ...older] = streams;
  for (let [index, olderShown] = [0, 0]; ; index++) {
    const isOlders = (index % ROUND === ROUND - 1) !== olderFirst;
    const other = isOlders ? older[Math.floor(olderShown++ / TURN) % older.length] : undefined;
    yield frameOf(other ?? newest, index);
  }
}
