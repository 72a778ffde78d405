import { currentGoal } from '../../rules/goals/goals';
import { countRun } from '../../rules/goals/runs';
import type { Edit } from '../../rules/players/card';
import { newId } from '../../storage/ids';
import { now } from '../days/clock';
import { localDay } from '../days/local-day';
import type { Session } from '../players/session';

/** What the child's plan asks of a game now, if anything. */
export function plannedTopic({ player }: Session, kind: string): string | undefined {
  const game = currentGoal(player.value.goals)?.game;
  return game?.kind === kind ? game.topic : undefined;
}

/** For `session.edit`, or to save with a game: a run of the planned topic has been finished. */
export const finishedRun = (kind: string): Edit => countRun(kind, localDay(now()), newId());
