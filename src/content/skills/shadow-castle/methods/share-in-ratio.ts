import {
  type Draft,
  drawPair,
  greatestCommonFactor,
  mistake,
  type Mistakes,
  type Random,
  range,
  ratio,
  say,
} from '../../../../rules/questions/kit';
import { HOARDS, type Pair } from '../../../stories/shadow-castle/ratio-plots';
import { drawPlayers } from '../../../stories/shadow-castle/telling';

/** A hoard of `x` parts of one thing and `y` of another, with `size` in each part. It asks for the first thing. */
interface Hoard {
  pair: Pair;
  x: number;
  y: number;
  size: number;
  /** How many parts the story's number stands for: the total or the difference. */
  partsTold: number;
}

export function shareInRatio(random: Random): Draft {
  const [x, y] = drawPair(
    random,
    [2, 9],
    [2, 9],
    (a, b) => greatestCommonFactor(a, b) === 1 && Math.abs(a - b) > 1,
  );
  const pair = random.pick(HOARDS);
  const [first, second] = pair;
  const size = random.int(4, 18);
  const tellsTotal = random.chance(0.5);
  const partsTold = tellsTotal ? x + y : Math.abs(x - y);
  const [told, answer] = [partsTold * size, x * size];
  const [more, fewer] = x > y ? [first, second] : [second, first];
  const clue = tellsTotal
    ? say`Together there are ${told}.`
    : say`There are ${told} more ${more} than ${fewer}.`;
  const row = (name: string, parts: number) => ({
    name,
    parts: range(1, parts).map(() => ({ size, label: say`${size}`, highlight: name === first })),
  });

  return {
    story: say`In ${drawPlayers(random).hero.name}’s chest, the ratio of ${first} to ${second} is ${ratio(x, y)}. ${clue}`,
    prompt: `How many ${first} are there?`,
    solution: say`There are ${answer} ${first}.`,
    answer,
    mistakes: sharingMistakes({ pair, x, y, size, partsTold }),
    min: 1,
    max: 4 * answer,
    steps: [
      tellsTotal
        ? say`${x} + ${y} = ${partsTold}, so ${partsTold} equal parts make the total, ${told}.`
        : say`${Math.max(x, y)} − ${Math.min(x, y)} = ${partsTold}, so ${partsTold} equal parts make the difference, ${told}.`,
      say`${told} ÷ ${partsTold} = ${size}, so each part is ${size}.`,
      say`The ${first} are ${x} parts: ${x} × ${size} = ${answer}.`,
    ],
    figure: {
      kind: 'bar-model',
      rows: [row(first, x), row(second, y)],
      total: { label: say`${answer}`, highlight: true },
    },
  };
}

export function sharingMistakes({ pair: [first, second], x, y, size, partsTold }: Hoard): Mistakes {
  const told = partsTold * size;
  const clue = say`${told} is ${partsTold} parts, and the ${first} are ${x} parts.`;
  return [
    mistake(
      'finds-the-other-part',
      y * size,
      say`Nearly! That is the number of ${second}. The ${first} are ${x} parts.`,
    ),
    mistake('stops-at-one-part', size, say`Good start! ${size} is one part. The ${first} are ${x} parts.`),
    ...[y, x + y].map((parts) =>
      mistake(
        'splits-into-the-wrong-parts',
        (told * x) / parts,
        say`Good try! That splits ${told} into ${parts} parts. But ${clue}`,
      ),
    ),
    mistake('splits-into-the-wrong-parts', told / x, say`Good try! That is ${told} ÷ ${x}. But ${clue}`),
    mistake('skips-finding-one-part', told * x, say`Good try! That is ${told} × ${x}. But ${clue}`),
    ...[-1, 1].map((slip) =>
      mistake(
        'miscounts-equal-parts',
        (x + slip) * size,
        say`Nearly! That is ${x + slip} × ${size}. The ${first} are ${x} parts.`,
      ),
    ),
  ];
}
