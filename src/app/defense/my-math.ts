// What My math asks: the teacher's work where there is some, and otherwise the child's path.
import { SKILLS } from '../../content/skills';
import type { MathSource } from '../../rules/defense/game';
import type { Run } from '../../rules/defense/run';
import { questionsGoal } from '../../rules/goals/goals';
import { assignedWork } from '../../rules/goals/steer';
import { assignedQuestion, chooseQuestion } from '../../rules/learner/choose-question';
import { skillsAtMyLevel } from '../../rules/learner/shortlist';
import type { Skill } from '../../rules/questions/skill';
import { now } from '../days/clock';
import type { Session } from '../players/session';

/** The teacher's work that is open, where it is made of questions. */
export function workFor({ player, record }: Session) {
  const goal = questionsGoal(player.peek().goals);
  const work = goal && assignedWork(SKILLS, goal, record.answers);
  return work?.skills.length ? work : undefined;
}

const pupilOf = ({ learner, player }: Session) => ({
  learner: learner.peek(),
  ceiling: player.peek().teacher.ceiling,
  skills: SKILLS,
});

/** The skill of the question that is up, and all that the next could come from. They change with every answer. */
export function skillsInPlay(session: Session, { phase }: Run): Skill[] {
  const next = (workFor(session)?.skills ?? skillsAtMyLevel(pupilOf(session))).map(({ id }) => id);
  return SKILLS.filter(({ id }) => next.includes(id) || ('question' in phase && phase.question.skill === id));
}

export const myMathSource =
  (session: Session): MathSource =>
  (random) => {
    const [pupil, work] = [{ ...pupilOf(session), now: now() }, workFor(session)];
    return work
      ? assignedQuestion({ ...pupil, ...work, harder: false }, random)
      : chooseQuestion({ ...pupil, source: 'my-level', topics: { own: [], harder: false } }, random);
  };
