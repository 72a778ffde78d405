import { describe, expect, test } from 'vitest';
import { ISLAND_IDS, WANDERERS_ON_ISLAND } from '../../rules/adventure/islands';
import { skillsAtGrade } from '../../rules/learner/at-grade';
import { learnerFrom } from '../../rules/learner/learner';
import { GRADES } from '../../rules/questions/skill';
import { SKILLS } from '../skills';
import { ISLANDS, REGIONS } from '.';

const castOf = ({ wanderers, boss }) => [...new Set(wanderers), boss];

test('no two enemies anywhere share an id', () => {
  const ids = REGIONS.flatMap(castOf).map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});

describe.each(ISLANDS)('$id', (island) => {
  const cast = castOf(island);

  test('a save knows it before it has loaded', () => {
    expect(ISLAND_IDS).toContain(island.id);
    expect(island.wanderers).toHaveLength(WANDERERS_ON_ISLAND);
  });

  test('everyone has a trait and a line in the bestiary, and asks only skills that exist', () => {
    expect(cast.filter(({ traits }) => traits.length === 0)).toEqual([]);
    expect(Object.keys(island.bestiary).sort()).toEqual(cast.map(({ id }) => id).sort());
    expect(SKILLS.map(({ id }) => id)).toEqual(expect.arrayContaining(cast.flatMap(({ skills }) => skills)));
  });

  test.each(GRADES)(
    'everyone asks grade %i of a child in it, and of an older child with that ceiling',
    (grade) => {
      for (const own of [grade, 7]) {
        const child = {
          learner: learnerFrom([], own, SKILLS),
          skills: SKILLS,
          ceiling: own === grade ? null : grade,
        };
        for (const { id, skills } of cast)
          expect(Math.max(...skillsAtGrade(child, skills).map((skill) => skill.grade)), id).toBe(grade);
      }
    },
  );
});
