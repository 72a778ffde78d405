import { defineSkill, drawPair, say } from '../../../rules/questions/kit';
import { addInColumns, carriesIn, columnAdditionMistakes } from '../methods/column-addition';
import { onesFactSlips } from '../methods/fact-slips';

export const addWithin1000 = defineSkill({
  id: 'add-within-1000',
  name: 'Add up to 1,000',
  grade: 3,
  standard: '3.NBT.A.2',
  prerequisites: ['add-within-100'],
  levels: {
    1: { difficulty: 2.4, leadIn: 20 },
    2: { difficulty: 2.9, leadIn: 30 },
    3: { difficulty: 3.4, leadIn: 45 },
  },
  draft(level, random) {
    const carries = level - 1;
    const [a, b] = drawPair(
      random,
      [101, 799],
      [21, 599],
      (x, y) => x + y < 1000 && carriesIn(x, y) === carries,
    );
    return {
      prompt: say`${a} + ${b} = ?`,
      answer: a + b,
      mistakes: [...onesFactSlips(a, '+', b), ...columnAdditionMistakes(a, b)],
      min: 50,
      max: 1200,
      ...addInColumns(a, b),
    };
  },
});
