import { newShrine, startingLevel } from '../../rules/shrines/levels';
import type { Shrines } from '../../rules/shrines/progress';
import type { ShrineId } from '../../rules/shrines/puzzle';
import type { Session } from '../players/session';
import { commitAnswer } from '../questions/commit-answer';
import { ideasOf } from './ideas';
import type { Keeper } from './level-play';

/** After damage, play goes on from the last good copy. */
export function shrinesOf(session: Session): Shrines {
  const slot = session.slot('shrines');
  const save = slot.status === 'ok' ? slot.save : slot.status === 'damaged' ? slot.spare : null;
  return save?.state ?? {};
}

/** By the child's grade, and under the teacher's ceiling. */
export function startOf(session: Session, id: ShrineId): number {
  const { grade, teacher } = session.player.value;
  return startingLevel(ideasOf(id), Math.min(grade ?? 0, teacher.ceiling ?? Infinity));
}

export function keeperOf(session: Session, id: ShrineId): Keeper {
  return {
    child: session.card,
    progress: () => shrinesOf(session)[id] ?? newShrine(startOf(session, id)),
    save(progress, room) {
      const state = { ...shrinesOf(session), [id]: progress };
      return room
        ? commitAnswer(session, room, 'shrines', { game: 'shrines', state })
        : session.saveGame('shrines', state);
    },
  };
}
