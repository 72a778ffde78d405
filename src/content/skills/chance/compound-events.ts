import { msg } from '@lingui/core/macro';
import {
  ascending,
  type CardDraft,
  defineMistake,
  type Draft,
  drawUntil,
  fraction,
  type Generator,
  type HandsOn,
  ICONS,
  listOf,
  math,
  type Message,
  mistake,
  percent,
  pickAll,
  type Random,
  range,
  table,
} from '../../../rules/questions/kit';
import { ASSUMES_EQUAL_CHANCES, CHARMS, MISCOUNTS_THE_OUTCOMES, orMade } from '../common/data';
import { NAMES_THE_OTHER_PART } from '../common/mistakes';
import { ESTIMATE_THE_CHANCE, probability, shownSpinners, WHAT_IS_THE_CHANCE } from './probability';

const ADDS_THE_OUTCOMES = defineMistake('adds-the-outcomes', {
  name: msg`Adds the outcomes of two stages instead of pairing them`,
  tip: msg`Draw the tree, and count its ends.`,
});
const USES_ONE_STAGE = defineMistake('uses-one-stage', {
  name: msg`Looks at only one stage of a compound event`,
  tip: msg`Write each outcome as a pair, and test the whole pair against the event.`,
});
const IGNORES_THE_ORDER = defineMistake('ignores-outcome-order', {
  name: msg`Counts two outcomes as one when only their order differs`,
  tip: msg`Use spinners of two colors, and find both outcomes in the table.`,
});

function pairing(first: number, second: number): Message {
  const product = math`${first} × ${second} = ${first * second}`;
  return msg`Count all the pairs of outcomes: ${product}.`;
}

function withATree(random: Random): Draft {
  const first = random.shuffle(CHARMS).slice(random.int(0, 2));
  const second = range(1, random.int(3, first.length === 4 ? 4 : 5));
  const [one, edge, all] = [
    ICONS[random.pick(first)].one,
    random.int(1, second.length - 2),
    first.length * second.length,
  ];
  const { hope, fitting, either } = random.pick([
    {
      hope: msg`Mimi hopes for a ${one} and an odd number.`,
      fitting: Math.ceil(second.length / 2),
      either: false,
    },
    {
      hope: msg`Mimi hopes for a ${one} and a number above ${edge}.`,
      fitting: second.length - edge,
      either: false,
    },
    { hope: msg`Mimi hopes for a ${one} or the number ${edge}, or both.`, fitting: 1, either: true },
  ]);
  const wanted = either ? first.length + second.length - 1 : fitting;
  const [pairs, both] = [pairing(first.length, second.length), msg`Look at both spinners, not just one.`];
  return {
    ...probability(wanted, all, pairs, [
      mistake(ADDS_THE_OUTCOMES, fraction(either ? 2 : fitting + 1, first.length + second.length), pairs),
      mistake(USES_ONE_STAGE, fraction(1, first.length), both),
      mistake(USES_ONE_STAGE, fraction(fitting, second.length), both),
    ]),
    story: [msg`Each spinner is spun once.`, hope],
    picture: shownSpinners(first, second),
    prompt: WHAT_IS_THE_CHANCE,
    figure: { kind: 'tree', first, second },
  };
}

type Pair = readonly [number, number];

function withATable(random: Random): Draft {
  const [first, second] = [range(1, random.int(3, 5)), range(1, random.int(4, 6))];
  const [total, face] = [random.int(4, first.length + second.length - 2), random.pick(first)];
  const { hope, fits } = random.pick<{ hope: Message; fits: (pair: Pair) => boolean }>([
    { hope: msg`Mimi hopes for a sum of ${total}.`, fits: ([a, b]) => a + b === total },
    { hope: msg`Mimi hopes for a sum above ${total}.`, fits: ([a, b]) => a + b > total },
    { hope: msg`Mimi hopes that at least one shows ${face}.`, fits: (pair) => pair.includes(face) },
    { hope: msg`Mimi hopes for doubles.`, fits: ([a, b]) => a === b },
  ]);
  const all = first.flatMap((a) => second.map((b): Pair => [a, b]));
  const [wanted, pairs] = [all.filter(fits), pairing(first.length, second.length)];
  const unordered = new Set(wanted.map((pair) => ascending(pair).join())).size;
  const order = msg`The same two numbers in the other order are another outcome.`;
  const asked: Draft = {
    ...probability(wanted.length, all.length, pairs, [
      mistake(IGNORES_THE_ORDER, fraction(unordered, all.length), order),
      mistake(ADDS_THE_OUTCOMES, fraction(wanted.length, first.length + second.length), pairs),
      mistake(ASSUMES_EQUAL_CHANCES, fraction(1, first.length + second.length - 1), pairs),
    ]),
    story: [msg`Each spinner is spun once.`, hope],
    picture: shownSpinners(first, second),
    prompt: WHAT_IS_THE_CHANCE,
    figure: table([['', ...second], ...first.map((a) => [a, ...second.map((b) => listOf([a, b]))])], {
      heads: 'both',
      highlight: wanted,
    }),
  };
  const handsOn = (): HandsOn => {
    const some = random.shuffle(wanted).slice(0, random.int(2, 4));
    const dealt = [...some, ...random.shuffle(all.filter((pair) => !fits(pair)))].slice(0, 6);
    const cards = dealt.map(([a, b]) => msg`${a}, then ${b}`);
    const { input, answer } = pickAll(cards, (card) => cards.indexOf(card) < some.length, random);
    const steps = [msg`Test each outcome against what Mimi hopes for.`, order];
    return {
      input,
      answer,
      picture: undefined,
      story: [msg`Two spinners are spun, one after the other.`, hope],
      prompt: msg`Tap all the outcomes that fit.`,
      solution: answer,
      mistakes: [],
      steps,
    };
  };
  return orMade(asked, handsOn, random);
}

const chanceOfAGem = (tenths: number) => {
  const chance = percent(10 * tenths);
  return msg`Each chest has a ${chance} chance of a gem.`;
};

function designed(random: Random): CardDraft {
  const tenths = random.pick([2, 3, 4, 6, 7]);
  const digits = (count: number, first = random.int(0, 10 - count)) => {
    const last = first + count - 1;
    return msg`The digits ${first} to ${last}`;
  };
  const start = random.int(0, 10 - tenths);
  const [key, chance] = [digits(tenths, start), percent(10 * tenths)];
  const how = msg`For ${chance}, use ${tenths} of the ten digits.`;
  return {
    story: [chanceOfAGem(tenths), msg`Mimi simulates chests with random digits from 0 to 9.`],
    prompt: msg`Which digits can stand for a gem?`,
    answer: key,
    solution: key,
    mistakes: [
      mistake(MISCOUNTS_THE_OUTCOMES, digits(tenths + 1), [
        msg`Count the first digit and the last one too.`,
        how,
      ]),
      mistake(NAMES_THE_OTHER_PART, digits(10 - tenths), how),
      tenths === 4
        ? mistake(MISCOUNTS_THE_OUTCOMES, digits(3), how)
        : mistake(ASSUMES_EQUAL_CHANCES, digits(5), how),
    ],
    steps: [how, msg`Count the first digit and the last one too.`],
    figure: table([range(0, 9)], {
      heads: 'none',
      highlight: range(start, start + tenths - 1).map((digit) => [0, digit]),
    }),
  };
}

function simulated(random: Random): Draft {
  const [tenths, needed] = [random.int(2, 6), random.int(1, 2)];
  const gemsIn = (trial: number[]) => trial.filter((digit) => digit < tenths).length;
  const trials = drawUntil(
    () => range(1, 12).map(() => range(1, 3).map(() => random.int(0, 9))),
    (drawn) => new Set(drawn.map((trial) => gemsIn(trial) >= needed)).size === 2,
  );
  const hits = trials.flatMap((trial, at) =>
    gemsIn(trial) >= needed ? [[Math.floor(at / 4), at % 4] as const] : [],
  );
  const [rows, last] = [
    [0, 4, 8].map((at) => trials.slice(at, at + 4).map((trial) => listOf(trial))),
    tenths - 1,
  ];
  const how = msg`Count the gems in each cell. It needs at least ${needed}.`;
  const chance = probability(hits.length, trials.length, how, [
    mistake(USES_ONE_STAGE, fraction(tenths, 10), msg`That is the chance for one chest. Use the cells.`),
    mistake(
      MISCOUNTS_THE_OUTCOMES,
      fraction(trials.filter((trial) => gemsIn(trial) === needed).length, trials.length),
      msg`Cells with even more gems count too.`,
    ),
  ]);
  const { answer } = chance;
  return {
    ...chance,
    story: [
      msg`Each cell simulates opening three chests. The digits 0 to ${last} stand for a gem.`,
      needed === 1 ? msg`Mimi hopes for at least one gem.` : msg`Mimi hopes for at least two gems.`,
    ],
    picture: {
      figure: table(rows, { heads: 'none' }),
      description: rows.flat().map((digits) => msg`Cell: ${digits}.`),
    },
    prompt: ESTIMATE_THE_CHANCE,
    solution: msg`A good estimate is ${answer}.`,
    figure: table(rows, { heads: 'none', highlight: hits }),
  };
}

const ASKS = { 1: [withATree], 2: [withATable], 3: [designed, simulated, simulated] };

export const draft: Generator = (level, random) => random.pick(ASKS[level])(random);
