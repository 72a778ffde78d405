import { msg, plural } from '@lingui/core/macro';
import { xOf, yOf } from '../../rules/trip/yard';
import type { Message } from '../../rules/words/text';

function across(steps: number): Message {
  const count = Math.abs(steps);
  return steps < 0
    ? msg`${plural(count, { one: '# step left', other: '# steps left' })}`
    : msg`${plural(count, { one: '# step right', other: '# steps right' })}`;
}

function along(steps: number): Message {
  const count = Math.abs(steps);
  return steps < 0
    ? msg`${plural(count, { one: '# step up', other: '# steps up' })}`
    : msg`${plural(count, { one: '# step down', other: '# steps down' })}`;
}

/** For an errand's `describe`: "A duckling: 2 steps right and 1 step up." */
export function whereIs(thing: Message, tile: number, mimi: number): Message {
  const [x, y] = [xOf(tile) - xOf(mimi), yOf(tile) - yOf(mimi)];
  if (x === 0 && y === 0) return msg`${thing}: right here.`;
  const [first, second] = [x === 0 ? along(y) : across(x), along(y)];
  return x === 0 || y === 0 ? msg`${thing}: ${first}.` : msg`${thing}: ${first} and ${second}.`;
}
