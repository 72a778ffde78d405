import { expect, test } from 'vitest';
import { fillSheets, keyTo, LETTERS } from '../../src/rules/paper/worksheet';
import { createRandom, seedOf } from '../../src/rules/random';
import { plain } from '../../src/rules/words/show';
import { sampleSize } from '../../src/testing/sample-size';
import { SKILLS } from '../../src/testing/skills';
import { LARGE_TYPE, paperFor } from '../../src/ui/classroom/print/room';
import { check } from './check';
import { emptyTally } from './tally';

/** The question with no key but the one that is printed. */
function withKey({ input, ...question }, { letter, answer }) {
  if (!letter) return { ...question, answer, input: { ...input, key: answer } };
  const correctIndex = LETTERS.indexOf(letter);
  return { ...question, answer: answer ?? input.choices[correctIndex], input: { ...input, correctIndex } };
}

function faultsIn(question, key) {
  const tally = emptyTally();
  check([withKey(question, key)], tally);
  return tally.faults.map(({ fault }) => `${question.skill}, ${plain(question.prompt)} ${fault}`);
}

const miskeyed = ({ letter, answer }) =>
  letter ? { letter: letter === 'A' ? 'B' : 'A' } : { answer: { math: ['1', '+', ...answer.math] } };

test('the checker agrees with the key of every skill’s worksheet, and with no other key', () => {
  for (const skill of SKILLS)
    for (let seed = 0; seed < sampleSize(1, 20); seed++) {
      const paper = paperFor({ scale: (skill.grade + seed) % 2 ? 1 : LARGE_TYPE, example: true });
      const [{ example, questions }] = fillSheets(
        [{ skill, level: null }],
        paper,
        createRandom(seed + seedOf(skill.id)),
      );
      const all = [example ?? [], questions].flat();
      expect(all.flatMap((question) => faultsIn(question, keyTo(question)))).toEqual([]);
      expect(faultsIn(questions[0], miskeyed(keyTo(questions[0]))), skill.id).not.toEqual([]);
    }
});
