import { msg } from '@lingui/core/macro';
import {
  defineMistake,
  type Message,
  mistake,
  type Mistakes,
  pictured,
  type Random,
  range,
  things,
  thingsInWords,
} from '../../../rules/questions/kit';
import { type Icon, ICONS, oneByOne } from '../../../rules/questions/figures/icons';
import { about } from '../../../rules/words/about';
import { openerFor } from '../common/slips';

const SKIPS_A_THING = defineMistake('skips-a-thing', {
  name: msg`Skips a thing while counting`,
  tip: msg`Move each thing aside as it is counted.`,
});
const COUNTS_A_THING_TWICE = defineMistake('counts-a-thing-twice', {
  name: msg`Counts a thing twice`,
  tip: msg`Mark the first one, and say one number for each touch.`,
});

export const TOUCH_EACH = msg`Touch each one as you count.`;

export const drawIcon = (random: Random) => random.pick(Object.keys(ICONS) as Icon[]);

/** So that a translation agrees with the things that are shown. */
export const ofThe = (icon: Icon, sentence: Message) => about(ICONS[icon].many, sentence);

export const pictureOf = (figure: ReturnType<typeof things>) => ({
  figure,
  description: thingsInWords(figure),
});

/** A card that a child counts. A listener counts too, and past ten counts on. */
export function trayOf(icon: Icon, count: number, lie: Parameters<typeof things>[1] = 'block') {
  const rest = oneByOne(range(count > 10 ? 11 : 1, count).map(() => icon));
  const all = count > 10 ? msg`Ten, and then: ${rest}.` : msg`Count: ${rest}.`;
  return pictured(things([{ icon, count }], lie), count > 0 ? all : msg`The tray is empty.`);
}

export const lastNumber = (count: number) => msg`The last number tells how many: ${count}.`;

export const slipFor = (given: number, count: number) =>
  given < count ? SKIPS_A_THING : COUNTS_A_THING_TWICE;

export const miscounts = (count: number): Mistakes =>
  [-1, 1, -2, 2].map((off) =>
    mistake(slipFor(count + off, count), count + off, [openerFor(count + off, count), TOUCH_EACH]),
  );

/** Three other counts near `count`, which is as often the least of the four as any other. */
export function countsAround(count: number, least: number, most: number, random: Random): number[] {
  const first = Math.max(least, Math.min(most - 3, count - random.int(0, 3)));
  return range(first, first + 3).filter((other) => other !== count);
}
