import { entry } from '../collections';
import { isPlanned, lastEnteredAt, type Goal } from '../goals/goals';
import { runsOn } from '../goals/runs';
import type { Player } from '../players/player';
import { dateOf, isInPeriod, type ChildReport, type Scope } from './child-report';

/** One code on one day, or a piece of a plan from its first. A code that is used again next week is another assignment. */
export interface GoalReport {
  goal: Goal;
  /** `null` where the tablet's clock was wrong. */
  day: number | null;
  reached: Player[];
  /** The furthest behind first. */
  notYet: { player: Player; right: number }[];
  notEntered: Player[];
}

interface Lesson extends Pick<GoalReport, 'goal' | 'day'> {
  best: Map<Player, number>;
  inPeriod: boolean;
}

/** The assignments that were entered, worked on or still open in the period, the latest first, as on its last day. */
export function goalReports(children: readonly ChildReport[], scope: Scope): GoalReport[] {
  const { period } = scope;
  const lessons = new Map<string, Lesson>();
  for (const { player, goals: progress } of children) {
    for (const goal of player.goals) {
      const { right = 0, workedOn = false } = progress.get(goal.id) ?? {};
      const live = goal.open.value || workedOn;
      const ran = Object.keys(runsOn(goal, (day) => isInPeriod(day, period))).length > 0;
      for (const day of goal.enteredAt.map((at) => dateOf(at, scope))) {
        if (day !== null && day > period.to) continue;
        const lesson = entry(lessons, isPlanned(goal) ? goal.code : `${day} ${goal.code}`, () => ({
          goal,
          day,
          best: new Map(),
          inPeriod: false,
        }));
        if (isPlanned(goal)) {
          if (lastEnteredAt(goal) > lastEnteredAt(lesson.goal)) lesson.goal = goal;
          if (day !== null && day < (lesson.day ?? Infinity)) lesson.day = day;
        }
        lesson.inPeriod ||= live || ran || isInPeriod(day, period);
        lesson.best.set(player, Math.max(lesson.best.get(player) ?? 0, right));
      }
    }
  }
  return [...lessons.values()]
    .filter(({ inPeriod }) => inPeriod)
    .sort((a, b) => (b.day ?? 0) - (a.day ?? 0) || lastEnteredAt(b.goal) - lastEnteredAt(a.goal))
    .map(({ goal, day, best }) => {
      const isFor = (player: Player) => !isPlanned(goal) || scope.isPlannedFor?.(player, goal.code);
      const tries = [...best].map(([player, right]) => ({ player, right }));
      return {
        goal,
        day,
        reached: tries.filter(({ right }) => right >= goal.target).map(({ player }) => player),
        notYet: tries.filter(({ right }) => right < goal.target).sort((a, b) => a.right - b.right),
        notEntered: children
          .map(({ player }) => player)
          .filter((player) => !best.has(player) && isFor(player)),
      };
    });
}
