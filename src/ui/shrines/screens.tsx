import { batch, signal } from '@preact/signals';
import { enterWhenLoaded } from '../../app/loading/enter-when-loaded';
import { leaveGame, screen } from '../../app/navigation/navigation';
import type { Session } from '../../app/players/session';
import { keeperOf } from '../../app/shrines/keeper';
import { LevelPlay } from '../../app/shrines/level-play';
import { playMusic } from '../../app/sound/music';
import { SHRINE_IDS, type ShrineId } from '../../rules/shrines/puzzle';
import { Button } from '../kit/button';
import { LevelScreen } from './level-screen';
import { loadShrine, type LoadedShrine } from './load-shrine';

const playing = signal<{ play: LevelPlay; shrine: LoadedShrine } | null>(null);

function openLevel(session: Session, id: ShrineId, level?: number): void {
  enterWhenLoaded(loadShrine(id), (shrine) =>
    batch(() => {
      const keeper = keeperOf(session, id);
      playing.value = { shrine, play: new LevelPlay(shrine, level ?? keeper.progress().level, keeper) };
      screen.value = 'shrine';
    }),
  );
}

export function enter(): void {
  playMusic('shrine');
  screen.value = 'shrines';
}

export function Screens({ session }: { session: Session }) {
  const now = playing.value;
  if (now && screen.value === 'shrine')
    return (
      <LevelScreen
        key={now.play}
        play={now.play}
        Room={now.shrine.Room}
        onLevel={(level) => openLevel(session, now.shrine.id, level)}
        onPath={enter}
        onLeave={enter}
      />
    );
  return (
    <div class="screen">
      <Button icon="menu/back" label="Back" testId="back" onPress={leaveGame} />
      {SHRINE_IDS.map((id, at) => (
        <Button key={id} icon="shared/shrine" testId={`shrine-${at}`} onPress={() => openLevel(session, id)}>
          {id}
        </Button>
      ))}
    </div>
  );
}
