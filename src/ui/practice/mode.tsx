import { signal } from '@preact/signals';
import { goalSkills } from '../../app/classroom/goals';
import { screen } from '../../app/navigation';
import { Practice } from '../../app/practice';
import type { Session } from '../../app/session';
import { MySkills } from './my-skills';
import './practice.css';
import { PracticeRound } from './practice-round';

const practice = signal<Practice | null>(null);

export function enter(): void {
  practice.value = null;
  screen.value = 'practice';
}

/** Straight into a round of the goal's skills. */
export function enterGoal(session: Session): void {
  practice.value = new Practice(session, goalSkills(session), false);
  screen.value = 'practice';
}

export function Screens({ session }: { session: Session }) {
  if (practice.value)
    return (
      <PracticeRound session={session} practice={practice.value} onLeave={() => (practice.value = null)} />
    );
  return (
    <MySkills
      session={session}
      onPractice={(skills, typed) => (practice.value = new Practice(session, skills, typed))}
    />
  );
}
