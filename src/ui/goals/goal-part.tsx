import type { Session } from '../../app/players/session';
import { assignedShrine } from '../../rules/goals/assignment';
import { currentGoal } from '../../rules/goals/goals';
import { lazyViews } from '../kit/lazy-views';

const GoalViews = lazyViews(() => import('./views'));

interface Props {
  part: 'GoalTag' | 'GoalCheer';
  session: Session;
  /** The shrine that is being played, if any. */
  shrine?: string;
  /** The kind of a plan's work that this game asks, if any. */
  game?: string;
  /** The latest answer has been stored, and its result does not show yet. */
  pending?: boolean;
}

/** A part of a game's screen that loads and shows only while the child has a goal that this game counts for. */
export function GoalPart({ part, shrine, game, ...props }: Props) {
  const goal = currentGoal(props.session.player.value.goals);
  if (!goal || goal.game?.kind !== game || assignedShrine(goal)?.id !== shrine) return null;
  return <GoalViews>{({ [part]: View }) => <View {...props} />}</GoalViews>;
}
