import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Session } from '../../app/players/session';
import { collect, type Gain } from '../../app/rewards/collect';
import { useAnnouncement } from '../kit/announcer';
import { Sprite } from '../kit/sprite';
import './rewards.css';
import { gainInWords } from './wording';

/** For the end of a round in any game: counts what the child has earned, and says so. */
export function ShellCheer({ session }: { session: Session }) {
  const gain = useSignal<Gain>({ shells: 0, ribbons: 0 });
  useEffect(() => void collect(session).then((found) => (gain.value = found)), [session]);
  const { shells, ribbons } = gain.value;
  const words = gainInWords(gain.value);
  useAnnouncement(words || null);
  // Its line is there from the start, so that no button moves under a finger.
  return (
    <p class="shell-cheer" data-testid="shell-cheer" data-value={shells}>
      {shells > 0 && <Sprite name="shared/shell" />}
      {ribbons > 0 && <Sprite name="shared/ribbon" />}
      {words}
    </p>
  );
}
