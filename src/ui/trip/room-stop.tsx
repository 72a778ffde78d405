import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { shown, spoken } from '../../app/language/words';
import { enterWhenLoaded } from '../../app/loading/enter-when-loaded';
import { leaveGame } from '../../app/navigation/navigation';
import { keeperOf, standingIn } from '../../app/shrines/keeper';
import { LevelPlay, type Keeper } from '../../app/shrines/level-play';
import type { TripGame } from '../../app/trip/game';
import { SHRINE_NAMES } from '../../content/shrines/names';
import { IDEAS } from '../../content/shrines/topics';
import { shrineFor } from '../../rules/trip/rooms';
import { Button } from '../kit/button';
import { useBack } from '../kit/hooks';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { Lanterns } from '../shrines/lanterns';
import '../shrines/level-screen.css';
import { loadShrine, type LoadedShrine } from '../shrines/load-shrine';
import { RoomView } from '../shrines/room-view';
import { wordsFor } from '../shrines/room-words';
import { TeachButton } from '../shrines/teach-button';

/** The child's next room in that shrine. It counts there as any other does. */
function roomsOf(game: TripGame, shrine: LoadedShrine): LevelPlay {
  const own = keeperOf(game.session, shrine.id);
  const save: Keeper['save'] = (progress, room) => {
    const saved = own.save(progress, room);
    if (room) game.send({ type: 'try-room', solved: room.outcome === 'right' });
    return saved;
  };
  return new LevelPlay(shrine, standingIn(game.session, shrine.id).level, { ...own, save });
}

function Rooms({ game, shrine }: { game: TripGame; shrine: LoadedShrine }) {
  const play = useMemo(() => roomsOf(game, shrine), [shrine]);
  const room = play.room.value;
  const roomKey = useMemo(() => ({}), [room]);
  return (
    <div class="screen shrine-screen" data-shrine={shrine.id} data-level={play.level}>
      <Sprite name={`shrine-${shrine.id}/backdrop`} class="backdrop" />
      <h1 class="unseen">{shown(SHRINE_NAMES[shrine.id])}</h1>
      <TopBar start={<Button icon="menu/back" label={t`Stop for now`} testId="back" onPress={leaveGame} />}>
        <Lanterns lit={play.lanterns} />
        <div class="shrine-bar-end" />
        <ReadAloud sentences={wordsFor(room).map(spoken)} />
      </TopBar>
      <RoomView key={roomKey} play={room} Room={shrine.Room} aside={<TeachButton play={play} />}>
        <Button
          icon="menu/next"
          class="room-go"
          main
          testId="next"
          onPress={() => game.send({ type: 'leave-room' }) && play.next()}
        >
          {game.trip.room?.done ? t`Onward` : room.planner === 'mimi' ? t`My turn` : t`Next`}
        </Button>
      </RoomView>
    </div>
  );
}

export function RoomStop({ game }: { game: TripGame }) {
  const shrine = useSignal<LoadedShrine | null>(null);
  useBack(leaveGame);
  useEffect(() => {
    // A room that was finished before the game closed is not asked again.
    if (game.send({ type: 'leave-room' }))
      enterWhenLoaded(
        loadShrine(shrineFor(game.trip, IDEAS, game.context.goal)),
        (loaded) => (shrine.value = loaded),
      );
  }, []);
  return shrine.value && <Rooms game={game} shrine={shrine.value} />;
}
