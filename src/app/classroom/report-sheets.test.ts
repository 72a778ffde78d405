import { expect, test } from 'vitest';
import { ALL_DAYS } from '../../rules/classroom/child-report';
import { someAnswer, someChild } from '../../testing/children';
import { sheetText } from './report-sheets';
import { reportOn } from './reports';

function rows(sheet, name, count, changes) {
  const answers = Array.from({ length: count }, (_, number) => someAnswer(number, changes));
  const { children } = reportOn([someChild({ name, answers })], ALL_DAYS);
  return sheetText(sheet, children).split('\r\n').slice(1, -1);
}

test('a skill’s row has its standard, stage and counts', () => {
  expect(rows('skills', 'Zoë', 15, { level: 2 })).toEqual([
    'Zoë,Ginger,1.OA.C.6,Add up to 20,proficient,,15,0,0,0,100,1',
  ]);
  expect(rows('skills', 'Zoë', 4)).toEqual(['Zoë,Ginger,1.OA.C.6,Add up to 20,not enough yet,,4,0,0,0,,0']);
});

test('a quiz is shown by its subject, with no stage', () => {
  expect(rows('skills', 'Zoë', 5, { skill: 'quiz-science' })).toEqual([
    'Zoë,Ginger,,Science quiz,,,5,0,0,0,100,0',
  ]);
});

test('a week is dated by its Monday', () => {
  expect(rows('weeks', 'Zoë', 5, { at: new Date(2026, 8, 16, 12).getTime() })).toEqual([
    'Zoë,Ginger,2026,9,14,5,0,0,0,100,0',
  ]);
});

test('formulas and fractions stay text, and an unknown mistake is still listed', () => {
  const miss = {
    outcome: 'wrong',
    misconception: 'brand-new',
    question: '@SUM(A1)',
    chosen: '-3',
    rightAnswer: '1/2',
  };
  expect(rows('mistakes', '=1+1', 2, miss)).toEqual([
    "'=1+1,Ginger,Brand new,2,Add up to 20,'@SUM(A1),'-3,'1/2,Ask the child to work one aloud.",
  ]);
});
