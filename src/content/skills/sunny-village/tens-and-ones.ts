import {
  count,
  defineSkill,
  type Draft,
  type Figure,
  mistake,
  type Mistakes,
  type Random,
  say,
} from '../../../rules/questions/kit';

export const tensAndOnes = defineSkill({
  id: 'tens-and-ones',
  name: 'Tens and ones',
  grade: 1,
  standard: '1.NBT.B.2',
  prerequisites: [],
  levels: {
    1: { difficulty: 0.6, leadIn: 10 },
    2: { difficulty: 1.1, leadIn: 6 },
    3: { difficulty: 1.7, leadIn: 12 },
  },
  draft(level, random) {
    if (level === 1) return withBlocks(random.int(1, 9), random.int(0, 9), random);
    if (level === 2) {
      const [tens, ones] = [random.int(1, 9), random.int(1, 9)];
      return random.chance(0.35) ? missingTens(tens, ones) : inWords(tens, ones, random.chance(0.6));
    }
    const [tens, ones] = [random.int(1, 8), random.int(10, 19)];
    return random.chance(0.35) ? missingOnes(tens, ones) : inWords(tens, ones, random.chance(0.3));
  },
});

const blocks = (tens: number, ones: number): Figure => ({
  kind: 'base-ten-blocks',
  piles: [{ hundreds: 0, tens, ones }],
});
const tensAre = (tens: number) => say`${count(tens, 'ten')} ${tens === 1 ? 'makes' : 'make'} ${10 * tens}`;

function inWords(tens: number, ones: number, onesFirst: boolean): Draft {
  const number = 10 * tens + ones;
  const parts = [count(tens, 'ten'), count(ones, 'one')];
  return {
    prompt: `${(onesFirst ? parts.reverse() : parts).join(' and ')} = ?`,
    answer: number,
    mistakes: ones < 10 ? placeMistakes(tens, ones) : regroupingMistakes(tens, ones),
    min: 1,
    steps: [
      `${tensAre(tens)}.`,
      ones === 0
        ? 'There are no ones, so write 0 in the ones place.'
        : say`Add ${count(ones, 'one')}: ${10 * tens} + ${ones} = ${number}.`,
    ],
    figure: blocks(tens, ones),
  };
}

function withBlocks(tens: number, ones: number, random: Random): Draft {
  const draft = inWords(tens, ones, false);
  const number = 10 * tens + ones;
  const recount = (slip: number, what: string, there: number) =>
    [-slip, slip].map((by) =>
      mistake(
        'miscounts-blocks',
        number + by,
        say`So close! Count the ${what}s again. You should find ${there}.`,
      ),
    );
  return {
    ...draft,
    ...(random.chance(0.5) && { prompt: 'What number do the blocks show?' }),
    picture: {
      figure: blocks(tens, ones),
      description: `There ${tens === 1 ? 'is' : 'are'} ${count(tens, 'rod')} of ten and ${count(ones, 'small cube')}.`,
    },
    solution: draft.prompt.replace('?', say`${number}`),
    mistakes: [...draft.mistakes, ...recount(10, 'ten', tens), ...(ones > 0 ? recount(1, 'one', ones) : [])],
  };
}

function countsTensAsOnes(tens: number, ones: number) {
  return mistake('counts-tens-as-ones', tens + ones, `Good try! Each ten is worth 10, so ${tensAre(tens)}.`);
}

function placeMistakes(tens: number, ones: number): Mistakes {
  return [
    countsTensAsOnes(tens, ones),
    mistake(
      'swaps-tens-and-ones',
      10 * ones + tens,
      say`Nearly! The tens digit comes first. Write ${tens}, then ${ones}.`,
    ),
    ones > 0 &&
      mistake(
        'writes-parts-side-by-side',
        100 * tens + ones,
        say`Good try! ${10 * tens} and ${ones} make a number with just two digits.`,
      ),
    mistake('skips-a-place', 10 * tens, `Good start! That is just the tens. Now add ${count(ones, 'one')}.`),
    mistake(
      'counts-ones-as-tens',
      10 * (tens + ones),
      say`Good try! Count by tens to ${10 * tens}, then switch to counting by ones.`,
    ),
  ];
}

function regroupingMistakes(tens: number, ones: number): Mistakes {
  const trade = say`${ones} ones make 1 ten${ones > 10 ? ` and ${count(ones - 10, 'one')}` : ''}`;
  return [
    mistake('drops-the-carry', 10 * tens + ones - 10, `Nearly! ${trade}. Count that ten too.`),
    mistake('carries-twice', 10 * tens + ones + 10, `Nearly! ${trade}. Count that ten just once.`),
    mistake(
      'writes-parts-side-by-side',
      100 * tens + ones,
      `Good try! The ones place holds just one digit. ${trade}.`,
    ),
    countsTensAsOnes(tens, ones),
    mistake('skips-a-place', 10 * tens, say`Good start! That is just the tens. Now add ${ones} ones.`),
  ];
}

function missingTens(tens: number, ones: number): Draft {
  const number = 10 * tens + ones;
  const worth = say`The ${tens} in the tens place is worth ${10 * tens}.`;
  return {
    prompt: say`${number} = ? + ${ones}`,
    answer: 10 * tens,
    mistakes: [
      mistake('counts-tens-as-ones', tens, `Nearly! ${worth}`),
      mistake('swaps-tens-and-ones', 10 * ones, `Good try! The tens digit comes first. ${worth}`),
      mistake(
        'repeats-a-number',
        number,
        say`Good try! ${number} is the total. Find the part that goes with ${ones}.`,
      ),
      mistake(
        'follows-the-sign',
        number + ones,
        say`Good try! That is ${number} + ${ones}. But ${number} is the total already.`,
      ),
    ],
    min: 1,
    step: 10,
    steps: [say`${number} is ${count(tens, 'ten')} and ${count(ones, 'one')}.`, `${tensAre(tens)}.`],
    figure: blocks(tens, ones),
  };
}

function missingOnes(tens: number, ones: number): Draft {
  const number = 10 * tens + ones;
  const rest = say`${tensAre(tens)}. The ones are all the rest of ${number}.`;
  return {
    prompt: say`${number} = ${count(tens, 'ten')} and ? ones`,
    answer: ones,
    mistakes: [
      mistake(
        'reads-only-the-digit',
        ones - 10,
        say`Nearly! That makes only ${number - 10}. You need 10 more ones.`,
      ),
      mistake('counts-tens-as-ones', number - tens, `Good try! ${rest}`),
      mistake('repeats-a-number', number, `Good try! ${rest}`),
    ],
    steps: [`${tensAre(tens)}.`, say`The rest are ones: ${number} − ${10 * tens} = ${ones}.`],
    figure: blocks(tens, ones),
  };
}
