import type { Player } from '../players/player';
import { upToLastDay, type ChildRecord, type Scope } from './child-report';
import { entry } from './entry';
import { goalProgress, type Goal } from './goals';

/** One code on one day. A code that is used again next week is another assignment. */
export interface GoalReport {
  goal: Goal;
  day: number;
  reached: Player[];
  /** The furthest behind first. */
  notYet: { player: Player; right: number }[];
  notEntered: Player[];
}

/** The assignments that were open during the period, the latest first, as they stood on its last day. */
export function goalReports(records: readonly ChildRecord[], scope: Scope): GoalReport[] {
  const { dayOf, period } = scope;
  const lessons = new Map<string, { goal: Goal; day: number; best: Map<Player, number>; open: boolean }>();
  for (const { player, answers } of records) {
    const untilThen = upToLastDay(answers, scope);
    for (const goal of player.goals) {
      const day = dayOf(goal.startedAt);
      if (day > period.to) continue;
      const lesson = entry(lessons, `${day} ${goal.code}`, () => ({
        goal,
        day,
        best: new Map(),
        open: false,
      }));
      lesson.open ||= goal.endedAt === null || dayOf(goal.endedAt) >= period.from;
      lesson.best.set(player, Math.max(lesson.best.get(player) ?? 0, goalProgress(goal, untilThen).right));
    }
  }
  return [...lessons.values()]
    .filter(({ open }) => open)
    .sort((a, b) => b.goal.startedAt - a.goal.startedAt)
    .map(({ goal, day, best }) => {
      const tries = [...best].map(([player, right]) => ({ player, right }));
      return {
        goal,
        day,
        reached: tries.filter(({ right }) => right >= goal.target).map(({ player }) => player),
        notYet: tries.filter(({ right }) => right < goal.target).sort((a, b) => a.right - b.right),
        notEntered: records.map(({ player }) => player).filter((player) => !best.has(player)),
      };
    });
}
