import { batch, signal } from '@preact/signals';
import { enterWhenLoaded } from '../../app/loading/enter-when-loaded';
import { leaveGame, screen } from '../../app/navigation/navigation';
import type { Session } from '../../app/players/session';
import { keeperOf, standingIn } from '../../app/shrines/keeper';
import { LevelPlay } from '../../app/shrines/level-play';
import { playMusic } from '../../app/sound/music';
import { SHRINE_DOORS } from '../../content/shrines/names';
import { SHRINE_IDS, type ShrineId } from '../../rules/shrines/puzzle';
import type { GameScreens } from '../games/open-game';
import { GoalPart } from '../goals/goal-part';
import { LevelPath } from './level-path';
import { LevelScreen } from './level-screen';
import { loadShrine, type LoadedShrine } from './load-shrine';
import { ShrineCards } from './shrine-cards';

type Place =
  | { at: 'cards' }
  | { at: 'path'; id: ShrineId; back(): void }
  | { at: 'level'; shrine: LoadedShrine; play: LevelPlay };

const place = signal<Place>({ at: 'cards' });

/** A child who came straight into a room leaves the same way, and never sees the cards. */
let cameByCards = true;

function go(to: Place): void {
  playMusic('shrine');
  batch(() => {
    place.value = to;
    screen.value = to.at === 'level' ? 'shrine' : 'shrines';
  });
}

function play(session: Session, shrine: LoadedShrine, level = standingIn(session, shrine.id).level): void {
  go({ at: 'level', shrine, play: new LevelPlay(shrine, level, keeperOf(session, shrine.id)) });
}

function open(session: Session, id: ShrineId, level?: number): void {
  const from = place.peek();
  enterWhenLoaded(loadShrine(id), (shrine) => place.peek() === from && play(session, shrine, level));
}

const leaveShrine = () => (cameByCards ? enter() : leaveGame());

export function enter(): void {
  cameByCards = true;
  go({ at: 'cards' });
}

/** For `openShrine`. The cards say why a save from a newer version cannot be played on. */
export async function wayIn(session: Session, regionId = ''): Promise<GameScreens> {
  const id = SHRINE_DOORS[regionId] ?? SHRINE_IDS.find((each) => standingIn(session, each).assigned);
  if (!id || session.slot('shrines').status === 'newer') return { Screens, enter };
  const shrine = await loadShrine(id);
  const enterRoom = () => {
    cameByCards = false;
    play(session, shrine);
  };
  return { Screens, enter: enterRoom };
}

export function Screens({ session }: { session: Session }) {
  const here = place.value;
  if (screen.value !== 'shrine' && screen.value !== 'shrines') return null;
  if (here.at === 'cards')
    return (
      <ShrineCards
        session={session}
        onPlay={(id) => open(session, id)}
        onPath={(id) => go({ at: 'path', id, back: enter })}
      />
    );
  if (here.at === 'path')
    return (
      <LevelPath
        session={session}
        id={here.id}
        onLevel={(level) => open(session, here.id, level)}
        onBack={here.back}
      />
    );

  const { shrine, play: level } = here;
  const phase = level.room.value.phase.value;
  const goal = { session, shrine: shrine.id };
  return (
    <LevelScreen
      key={level}
      session={session}
      play={level}
      Room={shrine.Room}
      onLevel={(number) => play(session, shrine, number)}
      onPath={() => go({ at: 'path', id: shrine.id, back: leaveShrine })}
      onLeave={leaveShrine}
    >
      <GoalPart part="GoalTag" pending={phase === 'running'} {...goal} />
      {phase === 'planning' && <GoalPart part="GoalCheer" {...goal} />}
    </LevelScreen>
  );
}
