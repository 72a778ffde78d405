// What a report calls the ids in a learning record, which may come from a quiz or from a newer game.
import { msg } from '@lingui/core/macro';
import { GRADES, standardsOf, type Grade } from '../../rules/questions/skill';
import type { ChildReport } from '../../rules/reports/child-report';
import { topicOf } from '../../rules/shrines/topic';
import type { Text } from '../../rules/words/text';
import { ideaOf, topicName } from '../shrines/topics';
import { SKILLS } from '../skills';
import { unitsOf } from '../skills/units';
import { MISCONCEPTIONS } from '../../rules/questions/mistakes';
import { plain } from '../../rules/words/show';

export interface Subject {
  id: string;
  name: Text;
  /** Its Common Core codes, the main one first. A quiz has none. */
  standards: readonly string[];
}

export const NOT_ENOUGH = msg`not enough yet`;

/** The four counts of a `Tally`. */
export const COUNTS = {
  right: msg({ message: 'Right', context: 'answers' }),
  wrong: msg({ message: 'Wrong', context: 'answers' }),
  timeout: msg`Out of time`,
  mashed: msg`Too quick to count`,
};

const SKILLS_BY_ID = new Map<string, Subject>(
  SKILLS.map((skill) => [skill.id, { id: skill.id, name: skill.name, standards: standardsOf(skill) }]),
);

const QUIZZES = new Map([
  ['quiz-math', msg`Math quiz`],
  ['quiz-science', msg`Science quiz`],
  ['quiz-geography', msg`Geography quiz`],
  ['quiz-history', msg`History quiz`],
  ['quiz-language', msg`Language quiz`],
  ['quiz-pack', msg`Packs in a plan`],
  ['quiz-other', msg`Other quiz`],
]);

/** What only a newer game knows has no name here but its id. */
function inWords(id: string): string {
  const words = id.replace(/^quiz-(.+)/, '$1 quiz').replaceAll('-', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function subjectOf(id: string): Subject {
  const topic = topicOf(id);
  if (topic) return { id, name: topicName(topic), standards: ideaOf(topic)?.standards ?? [] };
  return SKILLS_BY_ID.get(id) ?? { id, name: QUIZZES.get(id) ?? inWords(id), standards: [] };
}

/** A skill that finds this mistake must have been loaded. */
export function misconceptionOf(id: string): { name: Text; tip: Text } {
  return MISCONCEPTIONS.get(id) ?? { name: inWords(id), tip: msg`Ask the child to work one aloud.` };
}

export interface Section {
  name: Text;
  /** `null` for what is in no unit. */
  grade: Grade | null;
  subjects: Subject[];
}

/** The grade of a shrine's idea. Nothing else has one here. */
export function shrineGradeOf(id: string): Grade | undefined {
  const topic = topicOf(id);
  return topic && ideaOf(topic)?.grade;
}

/** These ids grade by grade, under their units and then under the shrines, and last those that have no grade. */
export function sectionsOf(ids: Iterable<string>): Section[] {
  const wanted = new Set(ids);
  const others = [...wanted]
    .filter((id) => !SKILLS_BY_ID.has(id))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const othersOf = (grade?: Grade) => others.filter((id) => shrineGradeOf(id) === grade).map(subjectOf);
  return [
    ...GRADES.flatMap((grade) => [
      ...unitsOf(grade).map(({ name, skills }) => ({
        name,
        grade,
        subjects: skills.filter(({ id }) => wanted.has(id)).map(({ id }) => subjectOf(id)),
      })),
      { name: msg`Shrine rooms`, grade, subjects: othersOf(grade) },
    ]),
    { name: msg`Quizzes and more`, grade: null, subjects: othersOf() },
  ].filter(({ subjects }) => subjects.length > 0);
}

/** What a child was asked, in the order of the standards, and then what has none. */
export function byStandard(child: ChildReport) {
  return [...child.skills]
    .map(([id, result]) => ({ ...subjectOf(id), ...result, standard: subjectOf(id).standards.join(', ') }))
    .sort(
      (a, b) =>
        Number(!a.standard) - Number(!b.standard) ||
        a.standard.localeCompare(b.standard) ||
        plain(a.name).localeCompare(plain(b.name)),
    );
}
