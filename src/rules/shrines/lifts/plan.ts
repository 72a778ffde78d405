import type { Piece } from '../puzzle';
import type { Plan, Room } from './room';

export const emptyPlan = (room: Room): Plan => ({ tied: Array<null>(room.hooks).fill(null), cut: [] });

export const isReady = (room: Room, { tied, cut }: Plan) => !tied.includes(null) && cut.length === room.cuts;

const withHook = (plan: Plan, hook: number, bundle: number | null): Plan => ({
  ...plan,
  tied: plan.tied.map((old, at) => (at === hook ? bundle : old)),
});

/** A second press takes a choice back. With no hook or scissors left, a new choice replaces the last. */
export function press(room: Room, plan: Plan, piece: Piece): Plan {
  const [kind, place] = piece.split('-');
  const at = Number(place);
  const { tied, cut } = plan;
  if (kind === 'hook' && typeof tied[at] === 'number') return withHook(plan, at, null);
  if (kind === 'rack' && at in room.rack) {
    if (tied.includes(at)) return withHook(plan, tied.indexOf(at), null);
    return withHook(plan, tied.includes(null) ? tied.indexOf(null) : room.hooks - 1, at);
  }
  if (kind === 'worn' && at in room.worn) {
    const others = cut.filter((other) => other !== at);
    return { tied, cut: cut.includes(at) ? others : [...others.slice(0, room.cuts - 1), at] };
  }
  return plan;
}
