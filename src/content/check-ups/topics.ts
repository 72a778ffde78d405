// A check-up's topic is a unit's id, or `grade-N` for a whole grade.
import { msg } from '@lingui/core/macro';
import { outlineOf, type Item } from '../../rules/check-ups/outline';
import { gradeName } from '../../rules/questions/grade-names';
import { GRADES, type Grade } from '../../rules/questions/skill';
import type { Unit } from '../../rules/questions/unit';
import { UNITS, unitsOf } from '../skills/units';

export const wholeGrade = (grade: Grade): Unit => ({
  id: `grade-${grade}`,
  grade,
  name: msg`${gradeName(grade)}, all units`,
  skills: unitsOf(grade).flatMap(({ skills }) => skills),
});

export const TOPICS: readonly Unit[] = [...UNITS, ...GRADES.map(wholeGrade)];

/** `undefined` for one that only a newer game has. */
export const topicCalled = (topic: string) => TOPICS.find(({ id }) => id === topic);

export const outlineFor = (topic: string): Item[] => {
  const skills = topicCalled(topic)?.skills;
  return skills ? outlineOf(skills) : [];
};
