// What a child's check-ups show: the first of each topic beside the latest.
import { isFinished, sittingsIn, type Sitting } from '../check-ups/sittings';
import { entry, groupBy } from '../collections';
import type { Answer } from '../learner/answer';
import { standardsAt, type Skill } from '../questions/skill';

export interface Score {
  right: number;
  of: number;
}

export interface Result extends Score {
  /** `null` where the tablet's clock was wrong. */
  day: number | null;
  standards: ReadonlyMap<string, Score>;
}

export interface Growth {
  topic: string;
  before: Result;
  /** Missing until the child has finished it twice. */
  after?: Result;
}

export const sumOf = (scores: readonly Score[]): Score => ({
  right: scores.reduce((sum, { right }) => sum + right, 0),
  of: scores.reduce((sum, { of }) => sum + of, 0),
});

function resultOf(sitting: Sitting, skills: readonly Skill[], dayOf: (at: number) => number | null): Result {
  const standards = new Map<string, Score>();
  let day = null;
  for (const { skill: id, answer } of sitting.answers.values()) {
    const skill = skills.find((each) => each.id === id);
    const code = (skill && standardsAt(skill, answer.level)[0]) ?? skill?.standard ?? id;
    const score = entry(standards, code, () => ({ right: 0, of: 0 }));
    score.of++;
    if (answer.outcome === 'right') score.right++;
    day = dayOf(answer.at);
  }
  return { ...sumOf([...standards.values()]), day, standards };
}

/** Only finished check-ups count. */
export function growthIn(
  record: readonly Answer[],
  skills: readonly Skill[],
  dayOf: (at: number) => number | null,
): Growth[] {
  const byTopic = groupBy(sittingsIn(record).filter(isFinished), ({ topic }) => topic);
  return [...byTopic].flatMap(([topic, sittings]) => {
    const [before, ...later] = sittings.map((sitting) => resultOf(sitting, skills, dayOf));
    return before ? [{ topic, before, after: later.at(-1) }] : [];
  });
}

/** The score on the standards that begin with `code`, so that `3.OA` gives a whole domain and nothing gives all. */
export const scoreOn = ({ standards }: Result, code = ''): Score =>
  sumOf([...standards].flatMap(([own, score]) => (`${own}.`.startsWith(code && `${code}.`) ? [score] : [])));
