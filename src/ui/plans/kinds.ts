import type { Work } from '../../rules/plans/plan';
import { someWork } from '../../rules/plans/work';
import type { WorkKind } from './kind';
import { CHECK_UP_WORK } from './kinds/check-up';
import { PACK } from './kinds/pack';
import { SPRINT_WORK } from './kinds/sprint';

/** In the order in which a teacher is offered them. */
export const WORK_KINDS: readonly WorkKind[] = [CHECK_UP_WORK, SPRINT_WORK, PACK];

export const loadKinds = () => WORK_KINDS.forEach((kind) => kind.load?.());

/** With the kind's usual goal. */
export const gameWork = (kind: WorkKind, topic: string): Work => ({
  ...someWork(kind.skillOf ? [kind.skillOf(topic)] : [], kind.targets[0] ?? 1),
  game: { kind: kind.id, topic },
});
