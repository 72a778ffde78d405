import { expect, test } from 'vitest';
import { BANK } from '../../content/bank';
import { createRandom } from '../random';
import { accepts, bankSource, drawQuestion, markQuiz } from './source';

function drawMany(source, count, asked = []) {
  const random = createRandom(1);
  const questions = Array.from({ length: count }, () => {
    const drawn = drawQuestion(source, asked, random);
    asked = drawn.asked;
    return drawn.question;
  });
  return { questions, ids: questions.map(({ id }) => id), asked };
}

test('nothing repeats until the questions are used up, and then not twice running', () => {
  const source = bankSource(BANK, 'easy', ['science']);
  const size = source.questions.length;
  const { ids } = drawMany(source, size * 6);
  for (let start = 0; start < ids.length; start += size)
    expect(new Set(ids.slice(start, start + size)).size).toBe(size);
  expect(ids.filter((id, index) => id === ids[index - 1])).toEqual([]);
});

test('using up one subject does not bring back the questions of another', () => {
  const math = drawMany(bankSource(BANK, 'easy', ['math']), 5);
  const science = bankSource(BANK, 'easy', ['science']);
  const { asked, questions } = drawMany(science, science.questions.length + 3, math.asked);
  expect(asked).toEqual(expect.arrayContaining(math.ids));
  expect(new Set(questions.map(({ subject }) => subject))).toEqual(new Set(['science']));
});

test('the right answer of one question turns up in every place', () => {
  const source = { level: 1, questions: bankSource(BANK, 'easy', ['math']).questions.slice(0, 1) };
  const places = drawMany(source, 40).questions.map(({ choices, accepted }) => choices.indexOf(accepted[0]));
  expect(new Set(places)).toEqual(new Set([0, 1, 2, 3]));
});

test('a question may accept several choices, or be typed in any capitals', () => {
  const picked = {
    subject: null,
    text: 'Pick a name.',
    choices: ['Lima', 'lima', 'Oslo'],
    accepted: ['Lima', 'Oslo'],
  };
  expect(picked.choices.map((text) => accepts(picked, text))).toEqual([true, false, true]);
  const typed = { ...picked, choices: [], accepted: ['New York', '−3'] };
  expect([' new  york', '-3', 'York'].map((text) => accepts(typed, text))).toEqual([true, true, false]);
  expect(markQuiz(typed, 1, '-3', 10.4)).toMatchObject({
    skill: 'quiz-other',
    outcome: 'right',
    choicesShown: 0,
    ms: 10,
  });
});
