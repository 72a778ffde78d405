import { expect, test } from 'vitest';
import { fillSheet, keyTo, LETTERS } from '../../src/rules/paper/worksheet';
import { LEVELS } from '../../src/rules/questions/question';
import { createRandom, seedOf } from '../../src/rules/random';
import { plain } from '../../src/rules/words/show';
import { sampleSize } from '../../src/testing/sample-size';
import { SKILLS } from '../../src/testing/skills';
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
  const paper = { room: sampleSize(1, 10), heightOf: () => 1 };
  for (const [at, skill] of SKILLS.entries())
    for (let turn = 0; turn < sampleSize(1, LEVELS.length); turn++) {
      const topic = { skill, level: LEVELS[(at + turn) % LEVELS.length] };
      const { questions } = fillSheet([topic], paper, createRandom(seedOf(skill.id)));
      expect(questions.flatMap((question) => faultsIn(question, keyTo(question)))).toEqual([]);
      expect(faultsIn(questions[0], miskeyed(keyTo(questions[0]))), skill.id).not.toEqual([]);
    }
});
