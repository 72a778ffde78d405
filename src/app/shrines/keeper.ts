import { IDEAS } from '../../content/shrines/topics';
import { assignedShrine } from '../../rules/goals/assignment';
import { lastOpenLevel, levelForGoal, newShrine, startingLevel } from '../../rules/shrines/levels';
import type { Shrines } from '../../rules/shrines/progress';
import type { ShrineId } from '../../rules/shrines/puzzle';
import { goalOf } from '../goals/goals';
import type { Session } from '../players/session';
import { commitAnswer } from '../questions/commit-answer';

import type { Keeper } from './level-play';

/** After damage, play goes on from the last good copy. */
export function shrinesOf(session: Session): Shrines {
  const slot = session.slot('shrines');
  const save = slot.status === 'ok' ? slot.save : slot.status === 'damaged' ? slot.spare : null;
  return save?.state ?? {};
}

/** By the child's grade, and under the teacher's ceiling. */
function startOf(session: Session, id: ShrineId): number {
  const { grade, teacher } = session.player.value;
  return startingLevel(IDEAS[id], Math.min(grade ?? 0, teacher.ceiling ?? Infinity));
}

const progressIn = (session: Session, id: ShrineId) =>
  shrinesOf(session)[id] ?? newShrine(startOf(session, id));

/** A child's place in a shrine: the level that its door opens on, and the last that they may pick. */
export function standingIn(session: Session, id: ShrineId) {
  const [progress, goal] = [progressIn(session, id), goalOf(session)];
  const topic = goal && assignedShrine(goal);
  const assigned = topic?.id === id;
  const level = assigned
    ? levelForGoal(IDEAS[id], progress.level, topic.from, Boolean(goal?.right))
    : progress.level;
  return {
    progress,
    assigned,
    level,
    lastOpen: Math.max(level, lastOpenLevel(progress, startOf(session, id))),
  };
}

export function keeperOf(session: Session, id: ShrineId): Keeper {
  return {
    child: session.card,
    progress: () => progressIn(session, id),
    save(progress, room) {
      const state = { ...shrinesOf(session), [id]: progress };
      return room
        ? commitAnswer(session, room, 'shrines', { game: 'shrines', state })
        : session.saveGame('shrines', state);
    },
  };
}
