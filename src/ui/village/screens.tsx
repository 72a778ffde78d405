import { useEffect } from 'preact/hooks';
import { recoverFromFailedLoad } from '../../app/loading/reloads';
import { screen } from '../../app/navigation/navigation';
import type { Session } from '../../app/players/session';
import { playMusic } from '../../app/sound/music';
import { visit } from '../../app/village/current';
import { Visit } from '../../app/village/visit';
import { VillageScreen } from './village-screen';

export function enter(): void {
  playMusic('sunny-village');
  screen.value = 'village';
}

export function Screens({ session }: { session: Session }) {
  useEffect(() => {
    let here = true;
    Visit.open(session).then(
      (opened) => (here ? (visit.value = opened) : opened.leave()),
      recoverFromFailedLoad,
    );
    return () => {
      here = false;
      visit.peek()?.leave();
      visit.value = null;
    };
  }, [session]);
  return visit.value && <VillageScreen visit={visit.value} />;
}
