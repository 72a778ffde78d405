import type { Idea, ShrineId } from '../../rules/shrines/puzzle';

const IDEAS = import.meta.glob<readonly Idea[]>('../../content/shrines/*/ideas.ts', {
  eager: true,
  import: 'IDEAS',
});

export const ideasOf = (id: ShrineId) => IDEAS[`../../content/shrines/${id}/ideas.ts`] ?? [];
