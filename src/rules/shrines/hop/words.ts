import { msg, plural } from '@lingui/core/macro';
import { allOf, withCommas } from '../../words/lists';
import { math } from '../../words/math';
import type { Formula, Text } from '../../words/text';
import type { Run } from '../puzzle';
import { laid, type Hop, type Jumps, type Stream } from './stream';

const listed = (numbers: number[]) => allOf(numbers.map((number) => math`${number}`));
const andThen = (before: Formula, jump: number) =>
  jump > 0 ? math`${before} + ${jump}` : math`${before} − ${-jump}`;

export function nameOf(jump: number) {
  const size = Math.abs(jump);
  return jump > 0 ? msg`forward ${size}` : msg`back ${size}`;
}

export const equations = ({ start, door }: Stream, plan: Jumps) => [
  math`${laid(plan).reduce(andThen, math`${start}`)} = ${door}`,
];

export function describeRoom({ start, door, pads, cards, twoWay, slots }: Stream): Text {
  const places = listed(pads);
  const jumps = twoWay ? listed(cards.filter((jump) => jump > 0)) : allOf(cards.map(nameOf));
  return [
    msg`Mimi is on ${start}, and the door is on ${door}.`,
    ...(pads.length > 0 ? [msg`She can also land on ${places}.`] : []),
    msg`Get her to the door in ${plural(slots, { one: '# jump', other: '# jumps' })}.`,
    twoWay ? msg`The cards are ${jumps}, and each goes forward or back.` : msg`The cards are ${jumps}.`,
  ];
}

export function describePlan(_: Stream, plan: Jumps): Text {
  if (laid(plan).length === 0) return msg`No card is laid yet.`;
  const jumps = withCommas(plan.map((jump) => (jump === null ? msg`an empty slot` : nameOf(jump))));
  return msg`The plan: ${jumps}.`;
}

export function describeRun({ door }: Stream, _: Jumps, { events }: Run<Hop>): Text {
  const end = events.at(-1);
  if (!end || end.act === 'enter') return msg`Mimi lands on ${door}, and the door opens!`;
  const { from, to } = end;
  if (end.act === 'wonder') return msg`Mimi stops on ${to}, but the door is on ${door}.`;
  const size = from - to;
  if (to < 0) return msg`Splash! Going back ${size} from ${from} takes Mimi past 0.`;
  const equation = math`${andThen(math`${from}`, to - from)} = ${to}`;
  return msg`Splash! ${equation}, and there is only water on ${to}.`;
}
