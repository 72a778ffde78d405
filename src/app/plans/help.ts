// From "who needs help with this" to work for those children.
import { SKILLS } from '../../content/skills';
import { findById } from '../../rules/collections';
import { learnerFrom } from '../../rules/learner/learner';
import { addWork, inTurn } from '../../rules/plans/changes';
import { Standing } from '../../rules/plans/following';
import { piecesOf, workIn, type Plans } from '../../rules/plans/plan';
import { catchUpOn, stepsUpTo } from '../../rules/plans/work';
import type { Player } from '../../rules/players/player';
import type { Skill } from '../../rules/questions/skill';
import type { ChildRecord } from '../../rules/reports/child-report';
import { explainFailure } from '../../storage/database';
import { newId } from '../../storage/ids';
import type { RosterRefusal } from '../classroom/roster';
import { localDay } from '../days/local-day';
import { readClass } from '../reports/reports';
import { changePlans } from './plans';

export interface Help extends ChildRecord {
  /** The first is where they start. */
  steps: Skill[];
}

function helpWith(skill: string, { player, answers }: ChildRecord): Help {
  const learner = learnerFrom(answers, player.grade, SKILLS, localDay, player.carriedLevels);
  return { player, answers, steps: stepsUpTo(findById(SKILLS, skill), learner, SKILLS) };
}

/** A step that is waiting in the child's plan already is moved up, and not added again. */
function putFirst(plans: Plans, { player, answers, steps }: Help) {
  const standing = new Standing(player.goals, answers);
  const waiting = piecesOf(plans, player.id).filter(
    (piece) => piece.from === null && !standing.hasFinished(piece),
  );
  const work = steps.map((step) => {
    const piece = waiting.find(({ skills }) => skills.join() === step.id);
    return piece ? ([piece.id, workIn(piece)] as const) : ([newId(), catchUpOn(step)] as const);
  });
  return addWork(plans, player.id, Object.fromEntries(work), 'start');
}

/** It goes by all that each child has done, whatever days the report covers. */
export async function planHelp(
  skill: string,
  players: readonly Player[],
): Promise<{ helps: Help[]; refusal: RosterRefusal | null }> {
  try {
    const records = (await readClass()).records.filter(({ player }) =>
      players.some(({ id }) => id === player.id),
    );
    const helps = records.map((record) => helpWith(skill, record));
    return {
      helps,
      refusal: await changePlans((plans) => inTurn(...helps.map((help) => putFirst(plans, help)))),
    };
  } catch (error) {
    return { helps: [], refusal: explainFailure(error) };
  }
}
