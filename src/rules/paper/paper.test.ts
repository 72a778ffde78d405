import { describe, expect, it } from 'vitest';
import { SKILLS } from '../../content/skills';
import { UNITS } from '../../content/skills/units';
import { someAnswer, someChild, SOME_TIME } from '../../testing/children';
import { dayAt, DAY_MS } from '../learner/days';
import { byTeacher } from '../players/edits';
import { GRADES, loadSkills } from '../questions/skill';
import { createRandom } from '../random';
import { ALL_DAYS, childReport } from '../reports/child-report';
import { unitProgress } from '../reports/unit-progress';
import { lastUnitOf, needsOf } from './standing';
import { fillSheet, fillSheets } from './worksheet';

const NOW = SOME_TIME + DAY_MS;
const DIVIDING = UNITS.find(({ id }) => id === '3-dividing');
const TABLES = SKILLS.find(({ id }) => id === 'times-tables');
await loadSkills([TABLES, ...DIVIDING.skills]);

const rowsOf = (room) => ({ room, heightOf: () => 1 });
const idsOf = (topics) => topics.map(({ skill }) => skill.id);

function reportOn(runs, options = {}) {
  const answers = runs
    .flatMap(([skill, outcome]) => Array.from({ length: 6 }, () => ({ skill, outcome, level: 2 })))
    .map((changes, number) => someAnswer(number, changes));
  return childReport(someChild({ answers, ...options }), {
    skills: SKILLS,
    dayOf: dayAt,
    period: ALL_DAYS,
    now: NOW,
  });
}

describe('a worksheet', () => {
  it('fills its room with different questions, from easy to hard, and never with the example again', () => {
    const paper = { ...rowsOf(9), heightAsExample: () => 2 };
    const { example, questions } = fillSheet([{ skill: TABLES, level: null }], paper, createRandom(1));
    expect(new Set([example, ...questions].map(({ fact }) => fact)).size).toBe(15);
    expect(questions.map(({ level }) => level).join('')).toBe('11222233333333');
  });

  it('keeps to the chosen tables, and to choices for a child who has only those', () => {
    const paper = { ...rowsOf(5), choicesOnly: true };
    const { questions } = fillSheet([{ skill: TABLES, level: 1, tables: [7] }], paper, createRandom(1));
    expect(questions.map(({ fact, input }) => fact.split('x').includes('7') && input.kind)).toEqual(
      Array(10).fill('choice'),
    );
  });

  it.each([
    [1, [2, 2, 1]],
    [5, [3, 2]],
  ])('asks every skill, where %i rows fit on a sheet', (rows, shares) => {
    const topics = DIVIDING.skills.map((skill) => ({ skill, level: 1 }));
    const sheets = fillSheets(topics, rowsOf(rows), createRandom(1));
    expect(sheets.map(({ skills }) => skills.length)).toEqual(shares);
    expect([...new Set(sheets.flatMap(({ questions }) => questions.map(({ skill }) => skill)))]).toEqual(
      idsOf(topics),
    );
  });
});

describe('a child’s needs', () => {
  const needs = (...record) => needsOf(reportOn(...record), SKILLS, NOW);

  it('begin with what they are stuck on', () => {
    const found = needs([
      ['times-tables', 'right'],
      ['rounding', 'wrong'],
    ]);
    expect(found[0]).toMatchObject({ skill: { id: 'rounding' }, level: 1 });
    expect(idsOf(found)).not.toContain('times-tables');
  });

  it('leave out what is above their grade or their teacher’s ceiling', () => {
    expect(idsOf(needs([['long-division', 'wrong']]))).not.toContain('long-division');
    const held = needs([['rounding', 'wrong']], { edits: [byTeacher({ teacherCeiling: 2 })] });
    expect(Math.max(...held.map(({ skill }) => skill.grade))).toBeLessThanOrEqual(2);
  });

  it('are never empty, for a new child or for one who has learned everything', () => {
    for (const grade of GRADES) expect(needs([], { grade })).toHaveLength(1);
    const all = SKILLS.filter(({ grade }) => grade === 0).map(({ id }) => [id, 'right']);
    expect(needs(all, { grade: 0, edits: [byTeacher({ teacherCeiling: 0 })] })).toHaveLength(1);
  });
});

describe('a unit', () => {
  const earned = (count) => {
    const answers = DIVIDING.skills
      .slice(0, count)
      .flatMap(({ id }) => Array(5).fill(id))
      .map((skill, number) => someAnswer(number, { skill, level: 3 }));
    return reportOn([], { answers });
  };

  it('is on a certificate only once every skill of it is learned', () => {
    expect(lastUnitOf(earned(4), UNITS)).toBeUndefined();
    expect(lastUnitOf(earned(5), UNITS)).toBe(DIVIDING);
  });

  it('counts the children of its grade, and others only once they have begun it', () => {
    const stuck = reportOn([['division-facts', 'wrong']], { grade: 4 });
    expect(unitProgress(DIVIDING, [earned(5), earned(2), stuck, reportOn([], { grade: 5 })])).toEqual({
      children: 3,
      stages: { mastered: 0, proficient: 7, learning: 1, new: 7 },
      percent: 46,
      finished: 1,
      stuck: 1,
    });
  });
});
