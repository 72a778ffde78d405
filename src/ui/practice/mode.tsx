import { useSignal } from '@preact/signals';
import { screen } from '../../app/navigation';
import { Practice } from '../../app/practice';
import type { Session } from '../../app/session';
import { MySkills } from './my-skills';
import './practice.css';
import { PracticeRound } from './practice-round';

export function enter(): void {
  screen.value = 'practice';
}

export function Screens({ session }: { session: Session }) {
  const practice = useSignal<Practice | null>(null);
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
