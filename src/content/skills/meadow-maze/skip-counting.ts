import {
  defineSkill,
  drawUntil,
  type Figure,
  type Level,
  mistake,
  type Mistakes,
  type Random,
  range,
  say,
} from '../../../rules/questions/kit';
import { listOf } from '../methods/counting-groups';

/** Four numbers, `jump` apart, of which the one at `gap` is hidden. A count back has a negative jump. */
interface Count {
  first: number;
  jump: number;
  gap: number;
}

const numbersOf = ({ first, jump }: Count) => range(0, 3).map((i) => first + i * jump);
const hundredsIn = (number: number) => Math.floor(number / 100);

/** On to 100, then anywhere within 1,000, then either way over a hundred with the jump left to find. */
const COUNTS: Record<Level, (random: Random) => Count> = {
  1(random) {
    const jump = random.pick([2, 2, 5, 5, 10]);
    return { first: jump * random.int(1, Math.min(32, 100 / jump - 3)), jump, gap: random.int(2, 3) };
  },
  2(random) {
    const jump = random.pick([5, 10, 100]);
    const first = jump === 5 ? 5 * random.int(20, 190) : random.int(100, 999 - 3 * jump);
    return { first, jump, gap: random.int(1, 3) };
  },
  3(random) {
    const jump = random.pick([5, 10, 10, -5, -10, -10, -100]);
    const gap = random.int(1, 3);
    const draw = () => ({
      first: jump % 10 === 0 ? random.int(100, 999) : 5 * random.int(20, 199),
      jump,
      gap,
    });
    return drawUntil(draw, ({ first }) => {
      const [answer, last] = [first + gap * jump, first + 3 * jump];
      return hundredsIn(answer) !== hundredsIn(answer - jump) && last > 0 && last < 1000;
    });
  },
};

export const skipCounting = defineSkill({
  id: 'skip-counting',
  name: 'Skip counting',
  grade: 2,
  standard: '2.NBT.A.2',
  prerequisites: ['tens-and-ones'],
  levels: {
    1: { difficulty: 1.4, leadIn: 5 },
    2: { difficulty: 2, leadIn: 8 },
    3: { difficulty: 2.7, leadIn: 15 },
  },
  draft(level, random) {
    const counted = COUNTS[level](random);
    const { first, jump, gap } = counted;
    const numbers = numbersOf(counted);
    const answer = first + gap * jump;
    const [size, sign] = [Math.abs(jump), jump > 0 ? '+' : '−'];
    const shown = numbers.map((number) => (number === answer ? '?' : say`${number}`)).join(', ');
    // Two neighbors that are both in view.
    const seen = gap === 1 ? first + 2 * jump : first;

    return {
      prompt: level === 3 ? `Skip count: ${shown}` : say`Count by ${size}s: ${shown}`,
      solution: listOf(numbers),
      answer,
      mistakes: mistakesFor(answer - jump, jump),
      min: 1,
      max: 1000,
      step: answer % size === 0 && size > 2 ? size : 1,
      steps: [
        say`From ${seen} to ${seen + jump}, the count goes ${jump > 0 ? 'up' : 'down'} by ${size}.`,
        say`Make the same jump from ${answer - jump}.`,
        say`${answer - jump} ${sign} ${size} = ${answer}`,
      ],
      figure: numberLine(counted, say`${sign}${size}`),
    };
  },
});

function mistakesFor(before: number, jump: number): Mistakes {
  const [size, way] = [Math.abs(jump), Math.sign(jump)];
  const answer = before + jump;
  const wrongJump = (other: number) =>
    say`Good try! That is a jump of ${other} from ${before}. Each jump here is ${size}.`;
  const otherSizes = { 2: [3], 5: [2], 10: [5, 100], 100: [10] }[size] ?? [];
  return [
    size < 100 &&
      hundredsIn(answer) !== hundredsIn(before) &&
      mistake(
        'keeps-the-hundreds',
        answer - 100 * way,
        say`Nearly! When you jump ${size} from ${before}, the hundreds digit changes too.`,
      ),
    mistake('counts-by-ones', before + way, wrongJump(1)),
    mistake(
      'skips-a-count',
      answer + jump,
      say`So close! That is two jumps from ${before}. Make just one jump of ${size}.`,
    ),
    ...otherSizes.map((other) => mistake('changes-the-jump', before + way * other, wrongJump(other))),
    size < 100 && mistake('counts-first-number', answer - way, wrongJump(size - 1)),
    size < 100 && mistake('counts-one-extra', answer + way, wrongJump(size + 1)),
    mistake(
      'counts-the-wrong-way',
      before - jump,
      say`Good try! This count goes ${way > 0 ? 'up' : 'down'}, so the next number is ${way > 0 ? 'more' : 'less'} than ${before}.`,
    ),
  ];
}

function numberLine(counted: Count, label: string): Figure {
  const { first, jump, gap } = counted;
  const numbers = numbersOf(counted);
  return {
    kind: 'number-line',
    from: Math.min(...numbers),
    to: Math.max(...numbers),
    marks: [...numbers]
      .sort((a, b) => a - b)
      .map((at) => ({ at, label: say`${at}`, highlight: at === first + gap * jump })),
    jumps: numbers.slice(1).map((to) => ({ from: to - jump, to, label })),
  };
}
