// The teacher's side of the plans.
import {
  endClass,
  firstClass,
  inTurn,
  placeIn,
  placeNewcomers,
  putWorkAway,
} from '../../rules/plans/changes';
import { classesOf, followersOf, type PlanChange, type Plans } from '../../rules/plans/plan';
import { byTeacher } from '../../rules/players/edits';
import type { PlayerCard } from '../../rules/players/card';
import type { Player } from '../../rules/players/player';
import { GRADES, type Grade } from '../../rules/questions/skill';
import { startCountingDays } from '../../storage/classroom/deleted';
import { newId } from '../../storage/ids';
import { asSettings, plansIn } from '../../storage/plans/entries';
import type { Roster } from '../../storage/roster';
import type { Writer } from '../../storage/stores';
import { change, edited, marked, setForClass, type RosterChange } from '../classroom/roster';

export { newId };

const CLASS_WITH_NOBODY = newId();

/** The plans with everyone placed. A device's first class is stored with the first thing that is planned for it. */
export function withClass(plans: Plans, players: readonly Player[]): { plans: Plans; placed: PlanChange } {
  const placed =
    classesOf(plans).length > 0
      ? placeNewcomers(plans, players)
      : placeIn(firstClass(players, CLASS_WITH_NOBODY), players);
  return { plans: inTurn(plans, placed), placed };
}

/** `verb` is given the plans as they are stored at that moment, and `also` gives the cards to change with them. */
export function changePlans(
  verb: (plans: Plans, players: readonly Player[]) => PlanChange,
  also?: (plans: Plans, stored: Roster, transaction: Writer) => Promise<PlayerCard[]>,
): RosterChange {
  return change(async (stored, transaction) => {
    const { plans, placed } = withClass(plansIn(stored.settings), stored.players);
    await setForClass(transaction, asSettings(inTurn(placed, verb(plans, stored.players))));
    return also?.(plans, stored, transaction) ?? [];
  });
}

/** The last grade stays. `undefined` changes nothing. */
export const nextGrade = (grade: Grade | null) => (grade === null ? undefined : (GRADES[grade + 1] ?? grade));

/** Games, answers, groups and locks stay. The year's work goes under Saved. */
export function moveClassUp(id: string): RosterChange {
  return changePlans(
    (plans, players) => putWorkAway(plans, id, players, newId),
    async (plans, { players, settings }, transaction) => {
      if (classesOf(plans).length === 1)
        await setForClass(transaction, {
          grade: nextGrade(settings.grade),
          ceiling: nextGrade(settings.ceiling),
        });
      return followersOf(plans, id, players).flatMap((player) =>
        edited(
          [player],
          byTeacher({ grade: nextGrade(player.grade), teacherCeiling: nextGrade(player.teacher.ceiling) }),
        ),
      );
    },
  );
}

/** For a class that has been backed up. Its children are deleted as any child is, so each can still be brought back. */
export function clearClass(id: string): RosterChange {
  return changePlans(
    (plans, players) => inTurn(putWorkAway(plans, id, players, newId), endClass(plans, id)),
    async (plans, { players }, transaction) => {
      const children = followersOf(plans, id, players);
      await startCountingDays(
        transaction,
        children.map((child) => child.id),
      );
      return marked(children, true);
    },
  );
}
