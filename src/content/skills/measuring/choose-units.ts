import { msg } from '@lingui/core/macro';
import { LONG_THINGS } from '../../../rules/questions/figures/lengths';
import {
  type CardDraft,
  defineMistake,
  type Draft,
  type Generator,
  math,
  type Message,
  mistake,
  onLine,
  type Random,
  withLaidUnits,
} from '../../../rules/questions/kit';
import { ADDS_INSTEAD } from '../common/mistakes';
import { centimeters, feet, inches, meters, type Unit, yards } from '../common/units';
import { type Estimate, estimate, ESTIMATES_WILDLY, farFrom } from './estimating';
import { CLIPS, CUBES, isLong, rowOf } from './laying';
import { drawName, lengths, LOOKS, ofAnyLength, REVERSES_THE_COMPARISON } from './things';

const BIGGER_UNIT_BIGGER_COUNT = defineMistake('bigger-unit-bigger-count', {
  name: msg`Expects a longer unit to give a greater count`,
  tip: msg`Cross the room in giant steps and then in baby steps, and compare the counts.`,
});
const KEEPS_THE_COUNT = defineMistake('keeps-the-count-in-a-new-unit', {
  name: msg`Expects the same count with a different unit`,
  tip: msg`Lay both units along the same thing, one row under the other.`,
});

const long = (thing: Message) => msg`About how long is ${thing}?`;
const tall = (thing: Message) => msg`About how tall is ${thing}?`;

const ESTIMATES: Estimate[] = [
  [long(msg`a new pencil`), inches, feet, [6, 7, 8], [50, 70, 90]],
  [long(msg`a spoon`), inches, feet, [5, 6, 7], [40, 60, 80]],
  [tall(msg`a kitchen table`), inches, feet, [28, 30], [8, 9]],
  [tall(msg`a door`), feet, inches, [7, 8], [2, 25]],
  [long(msg`a school bus`), feet, inches, [30, 35, 40], [3, 4, 5]],
  [long(msg`a car`), feet, inches, [14, 15, 16], [2, 3, 4]],
  [long(msg`a crayon`), centimeters, meters, [8, 9], [60, 80, 90]],
  [long(msg`a banana`), centimeters, meters, [18, 20], [2, 3, 4]],
  [tall(msg`a chair`), centimeters, meters, [80, 90], [6, 8, 9]],
  [long(msg`a bed`), meters, centimeters, [2], [10, 20, 30]],
  [long(msg`a swimming pool`), meters, centimeters, [20, 25], [2, 3]],
  [long(msg`a classroom`), meters, centimeters, [8, 9, 10], [60, 80, 90]],
];

/** The child sees a thing beside one unit, and no ruler. */
function byEye(random: Random): CardDraft {
  const [look, unit, length] = [
    random.pick(ofAnyLength(LOOKS)),
    random.pick([inches, centimeters]),
    random.int(4, 14),
  ];
  const [thing, one, units, amount] = [LONG_THINGS[look], unit(1), unit.many, unit(length)];
  const fewer = [...new Set([2, 4, 8].map((share) => Math.ceil(length / share - 0.5)))].filter(
    (count) => count > 0,
  );
  const below = fewer.slice(0, random.int(0, 3));
  const others = [...below, ...[2, 3, 4].map((times) => times * length + random.int(-1, 1))].slice(0, 3);
  const repeat = msg`Picture the cube again and again along it.`;
  const laid = (count: number) =>
    lengths({ room: 14, things: [{ look, length }], laid: [rowOf(CUBES, count, { numbered: count > 1 })] });
  const half = Math.floor(length / 2);
  return {
    story: msg`The cube is ${one} long.`,
    prompt: msg`About how long is the ${thing}?`,
    picture: {
      figure: laid(1),
      description: msg`About ${half} cubes would reach its middle.`,
    },
    answer: amount,
    mistakes: others.map((count) =>
      mistake(ESTIMATES_WILDLY, unit(count), farFrom(unit(count), count > length)),
    ),
    solution: msg`It is about ${amount}.`,
    steps: [repeat, msg`It fits about ${length} times.`],
    figure: laid(length),
    handsOn: () => ({
      prompt: msg`About how many ${units} long is it?`,
      input: onLine({
        from: 0,
        to: 20,
        key: length,
        within: length < 10 ? 1 : 2,
        labelEvery: 5,
        showsValue: true,
      }),
      answer: math`${length}`,
      mistakes: others.map((count) => mistake(ESTIMATES_WILDLY, count, farFrom(unit(count), count > length))),
    }),
  };
}

const MORE_OF_SHORTER = msg`It takes more of a shorter unit to reach as far.`;

const bothRows = (look: keyof typeof LONG_THINGS, clips: number) =>
  lengths({
    room: 2 * clips,
    things: [{ look, length: 2 * clips }],
    laid: [rowOf(CLIPS, clips, { numbered: true }), rowOf(CUBES, 2 * clips, { numbered: true })],
  });

function measureTwice(random: Random): Draft {
  const [look, clips, toCubes] = [random.pick(LOOKS), random.int(2, 7), random.chance(0.6)];
  const [known, given, sought, count] = toCubes
    ? [CLIPS, clips, CUBES, 2 * clips]
    : [CUBES, 2 * clips, CLIPS, clips];
  const [units, twoToOne] = [sought.many, msg`One paper clip is as long as 2 cubes.`];
  const things = [{ look, length: 2 * clips }];
  const handsOn = () => ({
    picture: undefined,
    input: withLaidUnits({ look: 'cube', room: 14, things, key: count }),
  });
  return {
    story: isLong(look, known.counted(given)),
    prompt: msg`How many ${units} long is it?`,
    picture: {
      figure: lengths({ room: 14, things, laid: [rowOf(known, given), rowOf(sought, 1)] }),
      description: twoToOne,
    },
    answer: count,
    mistakes: [
      mistake(BIGGER_UNIT_BIGGER_COUNT, toCubes ? given / 2 : given * 2, MORE_OF_SHORTER),
      mistake(KEEPS_THE_COUNT, given, [twoToOne, MORE_OF_SHORTER]),
      ...[1, 2].map((slip) =>
        mistake(ADDS_INSTEAD, given + (toCubes ? slip : -slip), msg`Every paper clip matches 2 cubes.`),
      ),
    ],
    min: 1,
    solution: isLong(look, sought.counted(count)),
    steps: [twoToOne, math`${clips} + ${clips} = ${2 * clips}`, MORE_OF_SHORTER],
    figure: bothRows(look, clips),
    ...(toCubes && { handsOn }),
  };
}

function whichCount(random: Random): CardDraft {
  const [small, big] = random.pick<[Unit, Unit]>([
    [inches, feet],
    [feet, yards],
    [centimeters, meters],
    [centimeters, inches],
  ]);
  const [{ name }, isGreater] = [drawName(random), random.chance(0.5)];
  const [first = [], second = []] = random.shuffle([small.many, big.many]);
  const card = ({ many: units }: Unit, isShorter: boolean) =>
    isShorter ? msg`The ${units}, because they are shorter` : msg`The ${units}, because they are longer`;
  const [right, wrong] = isGreater ? [small, big] : [big, small];
  const [shorter, longer] = [small.many, big.many];
  const sizes = msg`We know that ${shorter} are shorter than ${longer}.`;
  return {
    story: msg`${name} measures a rug in ${first}, and again in ${second}.`,
    prompt: isGreater ? msg`Which will there be more of?` : msg`Which will there be fewer of?`,
    answer: card(right, isGreater),
    mistakes: [
      mistake(BIGGER_UNIT_BIGGER_COUNT, card(wrong, !isGreater), msg`Longer units cover the rug sooner.`),
      ...[card(right, !isGreater), card(wrong, isGreater)].map((each) =>
        mistake(REVERSES_THE_COMPARISON, each, sizes),
      ),
    ],
    solution: card(right, isGreater),
    steps: [sizes, MORE_OF_SHORTER, msg`So it is with clips and cubes.`],
    figure: bothRows('ribbon', 4),
  };
}

export const draft: Generator = (level, random) => {
  if (level === 3) return random.chance(0.5) ? measureTwice(random) : whichCount(random);
  return level === 1 || random.chance(0.15) ? byEye(random) : estimate(ESTIMATES, random);
};
