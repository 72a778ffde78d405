import { useLayoutEffect, useMemo } from 'preact/hooks';
import { screen } from '../../app/navigation/navigation';
import { isOpenTo, planKeeper } from '../../app/plans/locks';
import { guest } from '../../app/players/current';
import { dismissGuest } from '../../app/players/players';
import { loadRoster } from '../../app/players/roster';
import type { Session } from '../../app/players/session';
import { Team } from '../../app/together/team';
import type { Game } from '../../games/game';
import { Joining } from './joining';
import { RunScreen } from './run-screen';

export function enter(): void {
  void loadRoster();
  dismissGuest();
  screen.value = 'together';
}

export function Screens({ session, game }: { session: Session; game: Game }) {
  const second = guest.value;
  // A lock that begins in the middle of a run lets it end, as in any game.
  const team = useMemo(() => {
    if (!second) return null;
    // The second child has not passed their title, where a plan's work becomes their goal.
    planKeeper.peek()?.follow(second);
    return isOpenTo(second, game) ? new Team(session, second) : null;
  }, [session, second]);
  useLayoutEffect(() => dismissGuest, []);
  return team ? <RunScreen team={team} /> : <Joining session={session} lockedOut={second} />;
}
