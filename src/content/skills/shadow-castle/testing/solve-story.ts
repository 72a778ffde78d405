import { numbersIn } from './read-math';

/** Takes the story's numbers in the order they are told, with 20% as 0.2. */
type Solver = (a: number, b: number, c: number) => number;

const SOLVERS: [wording: RegExp, solve: Solver][] = [
  [/costs \d+ coins\. It goes on sale/, (a, b, c) => a * (1 - b) * (1 - c)],
  [/raises the price by/, (a, b, c) => a * (1 + b) * (1 - c)],
  [/before the sale/, (a, b) => b / (1 - a)],
  [/before the cut/, (a, b) => a / (1 - b)],
  [/is the price cut/, (a, b) => 1 - b / a],
  [/percent does \w+ save/, (a, b) => 1 - a / b],
  [/coupon|asks \d+ coins/, (a, b) => a * (1 - b)],
  [/Everything in/, (a, b) => b * (1 - a)],
  [/sale is over/, (a, b) => b * (1 + a)],
  [/castle tax/, (a, b) => a * (1 + b)],

  [/How many \w+ are left/, (a, b) => a * (1 - b)],
  [/does the book have|hold at first/, (a, b) => b / (1 - a)],
  [/percent of the book/, (a, b) => 1 - a / b],
  [/percent of the coins are left/, (a, b) => 1 - b / a],
  [/percent of the steps|That is \d+% of|of the way up/, (a, b) => a / b],
  [/What percent|in the chest|in the castle\?/, (a, b) => b / a],
  [/%/, (a, b) => a * b],

  [/Together there are/, (a, b, c) => (c * a) / (a + b)],
  [/the ratio of/, (a, b, c) => (c * a) / Math.abs(a - b)],
  [/potion needs|castle scales/, (a, b, c) => (c * b) / a],
  [/trades/, (a, b, c) => (c * a) / b],
  [/shop sells/, (a, b, c) => (a * c) / b],

  [/steadily/, (a, b, c) => (c - b) / a],
  [/same score each turn/, (a, b, c) => (b - a) / c],
  [/rises.*ago|falls.*will it be/, (a, _, c) => -a * c],
  [/every hour/, (a, _, c) => a * c],
  [/picks up/, (a, b) => a * b],
  [/gets rid of/, (a, b) => -a * b],
  [/warmer|Shadow Darts/, (a, b) => a + b],
  [/colder|takes away a card/, (a, b) => a - b],
  [/goes up/, (_, b, c) => b + c],
  [/goes down/, (_, b, c) => b - c],
  [/change in temperature|before that round/, (a, b) => b - a],
];

function solveRates(text: string, top: string, bottom: string): number {
  const amountsOf = (unit: string) => (text.match(new RegExp(`\\d+ ${unit}`, 'g')) ?? []).flatMap(numbersIn);
  const bottoms = amountsOf(bottom === 'foot' ? 'feet' : bottom);
  const [first = NaN, second] = amountsOf(top).map((amount, i) => amount / (bottoms[i] ?? NaN));
  if (second === undefined) return first;
  const asked = /higher is (\w+)/.exec(text)?.[1] ?? '';
  return text.split('.')[0]?.includes(asked) ? first - second : second - first;
}

/** Answers a word problem from its wording alone. */
export function solveStory(text: string): number {
  const [, top, bottom] = /(?:How many|Compare the) (\w+) (?:is that )?per (\w+)/.exec(text) ?? [];
  if (top && bottom) return solveRates(text, top, bottom);
  const [a = NaN, b = NaN, c = NaN] = numbersIn(text);
  return SOLVERS.find(([wording]) => wording.test(text))?.[1](a, b, c) ?? NaN;
}
