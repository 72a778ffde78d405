// Writes docs/standards.md from the skills' own rows.
import { format } from 'oxfmt';
import { UNITS } from '../../src/content/skills/units';
import { gradeName } from '../../src/rules/questions/grade-names';
import { LEVELS } from '../../src/rules/questions/question';
import { GRADES, standardsAt, type Grade, type Skill } from '../../src/rules/questions/skill';
import { isMajorStandard } from '../../src/rules/questions/standards';
import { plain } from '../../src/rules/words/show';
import { codesOf } from './codes';

export const PAGE = 'docs/standards.md';
export const CODES = GRADES.flatMap(codesOf);

const SKILLS = UNITS.flatMap(({ skills }) => skills);

const levelsAsking = (code: string, skill: Skill) =>
  LEVELS.filter((level) => standardsAt(skill, level).includes(code));

export const skillsAsking = (code: string) => SKILLS.filter((skill) => levelsAsking(code, skill).length > 0);

function entry(code: string, grade: Grade, skill: Skill): string {
  const levels = levelsAsking(code, skill);
  const notes = [
    skill.grade !== grade && plain(gradeName(skill.grade)),
    levels.length < LEVELS.length && `${levels.length > 1 ? 'levels' : 'level'} ${levels.join(' and ')}`,
    skill.beyond && skill.standard === code && `goes further from level ${skill.beyond}`,
  ].filter(Boolean);
  return plain(skill.name) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
}

function row(code: string, grade: Grade): string {
  const skills = skillsAsking(code);
  const units = UNITS.filter((unit) => unit.skills.some((skill) => skills.includes(skill)));
  const cells = [
    isMajorStandard(code) ? `**${code}**` : code,
    skills.map((skill) => entry(code, grade, skill)).join('; ') || 'None',
    units.map(({ name }) => plain(name)).join('; '),
  ];
  return `| ${cells.join(' | ')} |`;
}

const section = (grade: Grade) => `
## ${plain(gradeName(grade))}

| Standard | Skills | Unit |
| - | - | - |
${codesOf(grade)
  .map((code) => row(code, grade))
  .join('\n')}
`;

export async function standardsPage(): Promise<string> {
  const asked = CODES.filter((code) => skillsAsking(code).length > 0);
  const majors = (codes: string[]) => codes.filter(isMajorStandard).length;
  const page = `<!-- Written by \`npm run standards\`. Change the skills' rows, and run it again. -->

# Standards and skills

This page is for teachers. Find this week's Common Core standard, and then pick its skill under **Assignments** to get a
[code](codes.md). The game has ${SKILLS.length} skills in ${UNITS.length} units. They ask ${asked.length} of the ${CODES.length} standards from kindergarten to
grade 7, and ${majors(asked)} of the ${majors(CODES)} that are a grade's major work, which are in bold.

Each skill has three levels, and a note says where only some of them ask the standard. A level that goes further than
its standard is not needed for [mastery](learning.md#mastery). The matches are model-checked, and no teacher has reviewed them.
${GRADES.map(section).join('')}`;
  return (await format(PAGE, page, { printWidth: 110 })).code;
}
