// Where things stand in the chasm, in hundredths of its width.
import { sizeOf } from '../../../rules/questions/value';
import { sum } from '../../../rules/questions/whole-numbers';
import { itemAt } from '../../../rules/shrines/ice/item-at';
import { valueOf, type Room } from '../../../rules/shrines/ice/room';
import type { Bridge, Event } from '../../../rules/shrines/ice/run';

export const LEDGE = 12;
/** Under the mist all gaps are alike. By how many there are. */
const MISTED = [40, 24, 14];
/** The longest bridge that Mimi comes to, and the most that the whole plank may be. */
const [LONGEST_BRIDGE, LONGEST_PLANK] = [56, 240];
/** About how thick a bridge is, and the highest that its far end may be propped. */
const [THICKNESS, HIGHEST] = [5, 7];

export interface Span {
  left: number;
  width: number;
}

/** Gaps with a ledge between each two, from 0. */
export const spansOf = (widths: number[]): Span[] =>
  widths.map((width, at) => ({ left: sum(widths.slice(0, at)) + at * LEDGE, width }));

export const mistedWidths = ({ gaps }: Room) => gaps.map(() => itemAt(MISTED, gaps.length - 1));

/** The one scale of every gap and block after Go. */
export function scaleOf(room: Room, bridges: Bridge[]): number {
  const wrong = bridges.findIndex(({ fit }) => fit !== 'exact');
  const reached = wrong < 0 ? bridges : bridges.slice(0, wrong + 1);
  const longest = Math.max(...reached.flatMap(({ gap, length }) => [sizeOf(gap), sizeOf(length)]));
  return Math.min(LONGEST_BRIDGE / longest, LONGEST_PLANK / sizeOf(valueOf(room.plank)));
}

/** A bridge that is too long cannot drop into its gap, and leans on the far ledge. */
export const slopeOf = (gap: number, length: number) => Math.min(THICKNESS / gap, HIGHEST / length);

/** Mimi's middle, and how far above the ledges she is. */
export function mimiAt({ type }: Pick<Event, 'type'>, { left, width }: Span, length: number) {
  const [x, rise] = {
    clear: [-LEDGE / 2, 0],
    lay: [-LEDGE / 2, 0],
    cross: [width + LEDGE / 2, 0],
    door: [width + LEDGE / 2, 0],
    dare: length > width ? [width * 0.8, width * 0.8 * slopeOf(width, length)] : [length - 2, 0],
    // She drifts clear of the gap's sign.
    short: [Math.max(length, width / 2 + 17), 0],
    long: [-LEDGE * 0.7, 0],
  }[type] as [number, number];
  return { '--x': left + x, '--rise': rise };
}

/** How far the world slides: to show it all if that fits, or else the place where Mimi is. */
export function cameraOn(spans: Span[], event: Event | undefined, length: number): number {
  const last = itemAt(spans, -1);
  const end = last.left + last.width;
  if (!event) return 50 - end / 2;
  const { left, width } = itemAt(spans, event.gap);
  if (event.type === 'door') return Math.min(68 - end, 50 - end / 2);
  return 50 - left - Math.max(width, length) / 2;
}
