import { msg } from '@lingui/core/macro';
import {
  type CardDraft,
  defineMistake,
  drawUntil,
  type Generator,
  type HandsOn,
  type Message,
  mistake,
  type Random,
  sortInto,
  type Spreads,
} from '../../../rules/questions/kit';
import { keyOf } from '../../../rules/words/key';
import { orMade } from '../common/data';
import { MIMI, VILLAGE_FRIENDS } from '../common/stories/cast';
import { SORTED } from './studies';

const NUMBER_MEANS_STATISTICAL = defineMistake('any-number-is-statistical', {
  name: msg`Calls any question with a number for its answer statistical`,
  tip: msg`Imagine collecting the data. Would there be one answer, or many that differ?`,
});
const GOES_BY_WHO_IS_NAMED = defineMistake('goes-by-who-is-asked-about', {
  name: msg`Judges a question by whether it names a group, not by whether its data vary`,
  tip: msg`Write down three possible pieces of data. One cat’s naps vary, and a group has just one size.`,
});

const CROWDS = [msg`village cats`, msg`desert foxes`, msg`meadow mice`, msg`cave bats`];
const NAMES = [MIMI, ...VILLAGE_FRIENDS].map(({ short }) => short);

type Wording = (name: Message, crowd: Message) => Message;

/** The plain ones vary just when they are about a crowd. The tricky ones are the other way around. */
const VARIES: Record<'plain' | 'tricky', Wording[]> = {
  plain: [
    (_, crowd) => msg`How old are the ${crowd}?`,
    (_, crowd) => msg`How tall are the ${crowd}?`,
    (_, crowd) => msg`How long do the ${crowd} sleep?`,
    (_, crowd) => msg`How much do the ${crowd} weigh?`,
  ],
  tricky: [
    (name) => msg`How long does ${name} nap each day?`,
    (name) => msg`How many steps does ${name} take each day?`,
    (name) => msg`How far does ${name} walk each week?`,
  ],
};
const FIXED: typeof VARIES = {
  plain: [
    (name) => msg`How old is ${name} today?`,
    (name) => msg`How tall is ${name} right now?`,
    (name) => msg`How long did ${name} sleep last night?`,
    (name) => msg`How many hats does ${name} own?`,
  ],
  tricky: [
    (_, crowd) => msg`How many ${crowd} are there?`,
    (_, crowd) => msg`How many ${crowd} came to the party?`,
    (_, crowd) => msg`How many ${crowd} sing in the choir?`,
  ],
};

const MANY_ANSWERS = msg`Its data would have many values that differ.`;
const ONE_ANSWER = msg`One count or one measurement settles it.`;
const RULE = msg`A statistical question expects data that vary.`;
const BINS = [msg`Statistical`, msg`Not statistical`];
const FIGURE: Spreads = {
  kind: 'spreads',
  from: 0,
  to: 10,
  rows: [
    { name: msg`Statistical`, values: [3, 4, 4, 5, 5, 6, 6, 7, 9] },
    { name: msg`Not statistical`, values: [5] },
  ],
};

function drawQuestions(random: Random, varies: boolean, withTricky: boolean) {
  const { plain, tricky } = varies ? VARIES : FIXED;
  const wordings = random.shuffle(withTricky ? [...plain.slice(2), ...tricky] : plain);
  return wordings.map((wording) => wording(random.pick(NAMES), random.pick(CROWDS))) as [
    Message,
    ...Message[],
  ];
}

const PAIRS = [
  { card: msg`Only the first`, vary: [true, false] },
  { card: msg`Only the second`, vary: [false, true] },
  { card: msg`Both questions`, vary: [true, true] },
  { card: msg`Neither question`, vary: [false, false] },
] as const;

function ofTwo(random: Random, tricky: boolean) {
  const { card, vary } = random.pick(PAIRS);
  const [first, second] = drawUntil(
    () => [drawQuestions(random, vary[0], tricky)[0], drawQuestions(random, vary[1], tricky)[0]] as const,
    ([one, other]) => keyOf(one) !== keyOf(other),
  );
  const reasons = [
    vary[0] ? msg`The first needs many values that differ.` : msg`The first is settled by one number.`,
    vary[1] ? msg`The second needs many values that differ.` : msg`The second is settled by one number.`,
  ];
  return {
    story: msg`Goose asks, “${first}” Then Goose asks, “${second}”`,
    prompt: msg`Which questions are statistical?`,
    answer: card,
    solution: card,
    mistakes: PAIRS.map((pair) => {
      const acceptsMore = pair.vary.some((claimed, at) => claimed && !vary[at]);
      return (
        pair.card !== card &&
        mistake(acceptsMore ? NUMBER_MEANS_STATISTICAL : GOES_BY_WHO_IS_NAMED, pair.card, RULE)
      );
    }),
    steps: [RULE, ...reasons],
  };
}

function withReason(random: Random) {
  const varies = random.chance(0.5);
  const [question] = drawQuestions(random, varies, true);
  const note = varies ? MANY_ANSWERS : ONE_ANSWER;
  const [yes, no] = [msg`Yes, because its data will vary.`, msg`No, because it has one answer.`];
  const sure = random.pick([msg`Yes, because it uses numbers.`, msg`Yes, because you have to find it out.`]);
  const unsure = random.pick([
    msg`No, because it is too easy.`,
    msg`No, because its answer is not known yet.`,
  ]);
  return {
    story: msg`Goose asks, “${question}”`,
    prompt: msg`Is that a statistical question?`,
    answer: varies ? yes : no,
    solution: varies ? yes : no,
    others: [varies ? no : yes, sure, unsure],
    mistakes: [
      mistake(GOES_BY_WHO_IS_NAMED, varies ? no : yes, note),
      mistake(NUMBER_MEANS_STATISTICAL, sure, RULE),
    ],
    steps: [RULE, note],
  };
}

function sorting(random: Random, tricky: boolean): HandsOn {
  const count = random.int(1, 3);
  const cardsOf = (varies: boolean, many: number) => drawQuestions(random, varies, tricky).slice(0, many);
  const statistical = cardsOf(true, count);
  const { input, answer } = sortInto(
    BINS,
    [...statistical, ...cardsOf(false, 4 - count)],
    (card) => Number(!statistical.includes(card)),
    random,
  );
  return {
    input,
    answer,
    story: undefined,
    prompt: msg`Sort the questions.`,
    solution: SORTED,
    mistakes: [],
    steps: [RULE, msg`Would you collect many values, or just one?`],
  };
}

export const draft: Generator = (level, random) => {
  const asked = level === 3 && random.chance(0.5) ? withReason(random) : ofTwo(random, level > 1);
  return orMade<CardDraft>({ ...asked, figure: FIGURE }, () => sorting(random, level > 1), random);
};
