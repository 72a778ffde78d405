// The child's side of the plans.
import { computed } from '@preact/signals';
import { SKILLS } from '../../content/skills';
import { assignedShrine } from '../../rules/goals/assignment';
import { currentGoal, enterGoal, leaveGoals } from '../../rules/goals/goals';
import { codeOf, goalFor, Standing } from '../../rules/plans/following';
import { lockFor, NO_PLANS, workOf, type Work } from '../../rules/plans/plan';
import type { Player } from '../../rules/players/player';
import { plansIn } from '../../storage/plans/entries';
import { now } from '../days/clock';
import { localDay } from '../days/local-day';
import { roster } from '../players/roster';
import type { Session } from '../players/session';
import type { PlanKeeper } from './locks';

export const plans = computed(() => (roster.value ? plansIn(roster.value.settings) : NO_PLANS));

export const isPlannedFor = (player: Player, code: string) =>
  workOf(plans.peek(), player).some((piece) => codeOf(piece) === code);

export const today = () => localDay(now());

/** Counting a year's answers for each of the title's tiles would be slow, so the last count is kept. */
const standings = new WeakMap<Session, { value: Standing }>();

function standingOf(session: Session): Standing {
  const { player, learner, record } = session;
  // The record is no signal, but the learner changes with it.
  const standing =
    standings.get(session) ??
    computed(() => new Standing(player.value.goals, record.answers.slice(0, learner.value.answered)));
  standings.set(session, standing);
  return standing.value;
}

/** Children pass over work that this tablet cannot ask: a newer version's skills, or a game's that `hasGame` denies. */
export function keeperOfPlans(hasGame: (work: Work) => boolean): PlanKeeper {
  const canAsk = (work: Work) =>
    work.game
      ? hasGame(work)
      : Boolean(assignedShrine(work)) || SKILLS.some(({ id }) => work.skills.includes(id));
  const workFor = ({ player }: Session) => workOf(plans.value, player.value).filter(canAsk);
  return {
    lockOn(session, game) {
      const lock = lockFor(plans.value, session.player.value, game);
      const earned =
        lock === 'after-work' && standingOf(session).hasDoneDaysWork(workFor(session), today(), localDay);
      return earned ? 'open' : lock;
    },
    follow(session) {
      const standing = standingOf(session);
      if (standing.isBusy) return;
      const due = standing.dueIn(workFor(session), today());
      const goal = due && goalFor(due, session.nextStamp());
      if (goal?.id === currentGoal(session.player.value.goals)?.id) return;
      void session.edit(goal ? enterGoal(goal, Math.max(0, now())) : leaveGoals);
    },
  };
}
