import { expect, it } from 'vitest';
import { readQuestions } from './read-questions';

const CAT = '6. Who purrs?\nCat | Dog | Hen | Cow\nCats purr.';
const HEN = '3. Who clucks?\nHen | Dog | Cat | Cow\nHens cluck.';

it('takes the id and the right answer’s place from the written number, wherever the question stands', () => {
  const cat = {
    id: 'science-easy-6',
    subject: 'science',
    difficulty: 'easy',
    question: 'Who purrs?',
    answers: ['Dog', 'Hen', 'Cat', 'Cow'],
    correctIndex: 2,
    explanation: 'Cats purr.',
  };
  expect(readQuestions('science', 'easy', `\n${CAT}\n`)).toEqual([cat]);
  expect(readQuestions('science', 'easy', `${HEN}\n\n${CAT}`)[1]).toEqual(cat);
});

it.each([
  ['no number', CAT.replace('6. ', '')],
  ['three answers', CAT.replace(' | Cow', '')],
  ['five answers', CAT.replace('Cow', 'Cow | Pig')],
  ['no explanation', CAT.replace('\nCats purr.', '')],
  ['no empty line after it', `${CAT}\n${HEN}`],
])('refuses a question with %s, and quotes it', (_, text) => {
  expect(() => readQuestions('science', 'easy', text)).toThrow('Who purrs?');
});
