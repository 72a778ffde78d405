import { expect, test } from 'vitest';
import { DAY_MS, dayAt } from '../../rules/learner/days';
import { ALL_DAYS } from '../../rules/reports/child-report';
import { classReport } from '../../rules/reports/class-report';
import { minutes } from '../../rules/reports/tally';
import { someAnswer, someChild, SOME_TIME } from '../../testing/children';
import { SKILLS } from '../../testing/skills';
import { showSpanish } from '../testing/spanish';
import { sheetText } from './report-sheets';

const reportOf = (records, period) =>
  classReport(records, { skills: SKILLS, dayOf: dayAt, period, now: Date.now() });

function rows(sheet, name, count, changes) {
  const answers = Array.from({ length: count }, (_, number) => someAnswer(number, changes));
  const report = reportOf([someChild({ name, answers })], ALL_DAYS);
  return sheetText(sheet, report).split('\r\n').slice(1, -1);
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

test('answers from a tablet with a wrong clock have a row with no date, so no minute is missing', () => {
  expect(rows('weeks', 'Zoë', 15, { at: 0 })).toEqual(['Zoë,Ginger,,,,15,0,0,0,100,1']);
});

test('formulas and fractions stay text, and an unknown mistake is still listed', () => {
  const miss = {
    outcome: 'wrong',
    misconception: 'brand-new',
    question: '@SUM(A1)',
    chosen: '-3',
    rightAnswer: '1/2',
  };
  expect(rows('mistakes', '=1+1', 3, miss)).toEqual([
    "'=1+1,Ginger,Brand new,3,Add up to 20,'@SUM(A1),'-3,'1/2,Ask the child to work one aloud.",
  ]);
});

test('a sheet is in the teacher’s language, and what a child typed is neither translated nor a formula', async () => {
  await showSpanish();
  const report = reportOf(
    [someChild({ name: '=Right', answers: [someAnswer(1, { skill: 'quiz-science' })] })],
    ALL_DAYS,
  );
  expect(sheetText('skills', report).slice(1).split('\r\n')).toEqual([
    'Estudiante,Gato,Estándar,Destreza,Dominio,Necesita ayuda,Aciertos,Errores,Fuera de tiempo,Muy rápidas para contar,Porcentaje de aciertos,Minutos',
    expect.stringMatching(/^'=Right,[^,]+,,Preguntas de ciencias,faltan datos,,1,0,0,0,,0$/),
    '',
  ]);
});

test.each(['skills', 'weeks'])('the minutes of the %s add up to those on screen', (sheet) => {
  for (const [ms, total] of [
    [40_000, 16],
    [20_000, 8],
    [95_000, 38],
  ]) {
    const answers = SKILLS.slice(0, 24).map(({ id }, week) =>
      someAnswer(week, { skill: id, ms, at: SOME_TIME + (week - 24) * 7 * DAY_MS }),
    );
    const report = reportOf([someChild({ answers })], ALL_DAYS);
    const column = sheetText(sheet, report)
      .split('\r\n')
      .slice(1, -1)
      .map((row) => Number(row.split(',').at(-1)));
    expect(minutes(report.children[0].total)).toBe(total);
    expect(column.reduce((sum, cell) => sum + cell)).toBe(total);
    for (const cell of column) expect(Math.abs(cell - ms / 60_000)).toBeLessThan(1);
  }
});

test('an assignment has a row for each child, with its tables, level and pace', () => {
  const { children } = reportOf(
    ['Ana', 'Ben', 'Cy'].map((name) => someChild({ name })),
    ALL_DAYS,
  );
  const [ana, ben, cy] = children.map(({ player }) => player);
  const day = Date.UTC(2026, 8, 16) / DAY_MS;
  const sevens = {
    code: 'ACDE2346',
    skills: ['times-tables'],
    tables: [7, 8],
    level: 2,
    pace: 'no-timer',
    target: 20,
  };
  const sums = {
    code: 'HJKM',
    skills: ['add-within-20', 'brand-new'],
    tables: [],
    level: null,
    pace: null,
    target: 5,
  };
  const goals = [
    { goal: sevens, day, reached: [ana], notYet: [{ player: ben, right: 3 }], notEntered: [cy] },
    { goal: sums, day: null, reached: [], notYet: [{ player: cy, right: 0 }], notEntered: [ana, ben] },
  ];
  expect(sheetText('assignments', { children, goals }).slice(1).split('\r\n')).toEqual([
    'Child,Cat,Year,Month,Day,Code,Skills,Tables,Level,Pace,Goal,Right toward the goal,Result',
    'Ana,Ginger,2026,9,16,ACDE2346,Times tables,"7s, 8s",2,no timer,20,20,reached',
    'Ana,Ginger,,,,HJKM,Add up to 20 · Brand new,,adaptive,child’s own,5,,not entered that day',
    'Ben,Ginger,2026,9,16,ACDE2346,Times tables,"7s, 8s",2,no timer,20,3,not yet',
    'Ben,Ginger,,,,HJKM,Add up to 20 · Brand new,,adaptive,child’s own,5,,not entered that day',
    'Cy,Ginger,2026,9,16,ACDE2346,Times tables,"7s, 8s",2,no timer,20,,not entered that day',
    'Cy,Ginger,,,,HJKM,Add up to 20 · Brand new,,adaptive,child’s own,5,0,not yet',
    '',
  ]);
});
