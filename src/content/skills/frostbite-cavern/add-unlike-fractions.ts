import { defineSkill, plus, sizeOf } from '../../../rules/questions/kit';
import { askEquation } from '../methods/fraction-equation';
import { drawUnlike, withWholes, workUnlike, workUnlikeMixed } from '../methods/unlike-fractions';

export const addUnlikeFractions = defineSkill({
  id: 'add-unlike-fractions',
  name: 'Add unlike fractions',
  grade: 5,
  standard: '5.NF.A.1',
  prerequisites: ['add-like-fractions', 'equivalent-fractions'],
  levels: {
    1: { difficulty: 4.6, leadIn: 20 },
    2: { difficulty: 5.1, leadIn: 30 },
    3: { difficulty: 5.7, leadIn: 40 },
  },
  draft(level, random) {
    const [a, b] = drawUnlike(level, random, (x, y) => level > 1 || sizeOf(plus(x, y)) < 1);
    const working =
      level === 3
        ? workUnlikeMixed(withWholes(random.int(1, 4), a), '+', withWholes(random.int(1, 3), b))
        : workUnlike(a, '+', b);
    return askEquation(working, level, random);
  },
});
