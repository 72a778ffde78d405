import type { WorkKind } from './kind';

/** In the order in which a teacher is offered them. */
export const WORK_KINDS: readonly WorkKind[] = [];
