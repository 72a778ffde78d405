import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { goalOf } from '../../app/goals/goals';
import { screen } from '../../app/navigation/navigation';
import type { Session } from '../../app/players/session';
import { Race } from '../../app/sprint/race';
import { allowsClock, offeredCourse } from '../../app/sprint/saved';
import type { GameScreens } from '../games/open-game';
import { Results } from './results';
import { Running } from './running';
import './sprint.css';
import { Start } from './start';

export function enter(): void {
  screen.value = 'sprint';
}

/** Where it is `planned`, the course is the teacher's, and the game may be locked but for that work. */
function Sprint({ session, planned }: { session: Session; planned?: boolean }) {
  const chosen = useSignal(offeredCourse(session));
  const current = useSignal<Race | null>(null);
  const race = current.value;
  const course = { ...chosen.value, timed: chosen.value.timed && allowsClock(session) };
  const toStart = () => (current.value = null);
  useLayoutEffect(() => () => race?.stop(), [race]);

  if (race?.step.value === 'done')
    return (
      <Results race={race} onAgain={planned && (goalOf(session)?.reached ?? true) ? undefined : toStart} />
    );
  if (race) return <Running race={race} onLeave={toStart} />;
  return (
    <Start
      session={session}
      course={course}
      onChange={planned ? undefined : (other) => (chosen.value = other)}
      onGo={(resumes) => (current.value = new Race(session, course, resumes))}
    />
  );
}

export const Screens: GameScreens['Screens'] = ({ session }) => <Sprint session={session} />;

export const PLANNED: GameScreens = { enter, Screens: ({ session }) => <Sprint session={session} planned /> };
