import { defineSkill, type Level, mistake, type Random, say } from '../../../rules/questions/kit';
import { MEASURING_PLOTS, PLAIN_PLOTS } from '../../stories/division-plots';
import { DESERT_DUNES, drawAside, drawScene, tell } from '../../stories/group-scenes';
import { factorMistakes, findFactor } from '../methods/finding-factors';
import { givesTheWhole, groupsFigure } from '../methods/sharing';

const NUMBERS: Record<Level, (random: Random) => [divisor: number, quotient: number]> = {
  1: (random) => [random.pick([2, 3, 4, 5, 10]), random.int(2, 7)],
  2: (random) => [random.int(3, 7), random.int(3, 9)],
  3: (random) => [random.int(6, 9), random.int(4, 10)],
};

export const divisionStories = defineSkill({
  id: 'division-stories',
  name: 'Divide in stories',
  grade: 3,
  standard: '3.OA.A.3',
  prerequisites: ['division-facts', 'multiplication-stories'],
  levels: {
    1: { difficulty: 2.9, leadIn: 20 },
    2: { difficulty: 3.4, leadIn: 25 },
    3: { difficulty: 3.9, leadIn: 35 },
  },
  draft(level, random) {
    const [divisor, quotient] = NUMBERS[level](random);
    const total = divisor * quotient;
    const { unknown, plot } = random.pick(level === 1 ? PLAIN_PLOTS : [...PLAIN_PLOTS, ...MEASURING_PLOTS]);
    const [groups, size] = unknown === 'size' ? [divisor, quotient] : [quotient, divisor];
    const { facts, question, reason, inRows } = plot(drawScene(DESERT_DUNES, groups, size, random));
    const aside = level === 3 && random.chance(0.5) ? drawAside([divisor, quotient], random) : undefined;
    const equation = say`${total} ÷ ${divisor}`;

    return {
      story: level === 3 ? tell(aside?.text, ...facts) : tell(...facts, question),
      prompt: level === 3 ? question : `${equation} = ?`,
      solution: say`${equation} = ${quotient}`,
      answer: quotient,
      mistakes: [
        ...factorMistakes(divisor, quotient),
        givesTheWhole(total),
        mistake(
          'picks-the-wrong-operation',
          total + divisor,
          say`Good try! That is ${total} + ${divisor}. ${reason}`,
        ),
        aside !== undefined && mistake('uses-an-extra-number', total / aside.number, aside.note),
      ],
      min: 1,
      steps: [reason, ...findFactor(divisor, quotient).steps],
      figure: groupsFigure(divisor, quotient, unknown, inRows ? 'row' : 'group'),
    };
  },
});
