import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { shown, spoken } from '../../app/language/words';
import type { Session } from '../../app/players/session';
import type { LevelPlay } from '../../app/shrines/level-play';
import { SHRINE_NAMES } from '../../content/shrines/names';
import { Button } from '../kit/button';
import { useBack } from '../kit/hooks';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { Lanterns } from './lanterns';
import { LevelPassed } from './level-passed';
import './level-screen.css';
import type { LoadedShrine } from './load-shrine';
import { RoomView } from './room-view';
import { wordsFor } from './room-words';
import { TeachButton } from './teach-button';

interface Props {
  session: Session;
  play: LevelPlay;
  Room: LoadedShrine['Room'];
  onLevel(level: number): void;
  onPath(): void;
  onLeave(): void;
  /** For the top bar. */
  children?: ComponentChildren;
}

export function LevelScreen({ session, play, Room, onLevel, onPath, onLeave, children }: Props) {
  const { level, shrine, stars, easierLevel } = play;
  const room = play.room.value;
  const roomKey = useMemo(() => ({}), [room]);
  const cheering = useSignal(false);
  useBack(onLeave);

  const name = shown(SHRINE_NAMES[shrine.id]);
  const start = (
    <>
      <Button icon="menu/back" label={t`Leave the shrine`} testId="back" onPress={onLeave} />
      <Button
        icon="menu/map"
        class="level-button"
        label={t`Level ${level}. Pick another level`}
        testId="levels"
        onPress={onPath}
      >
        <span class="level-word">{t`Level`} </span>
        {level}
      </Button>
    </>
  );

  return (
    <div class="screen shrine-screen" data-shrine={shrine.id} data-level={level}>
      <Sprite name={`shrine-${shrine.id}/backdrop`} class="backdrop" />
      <h1 class="unseen">{t`${name}, level ${level}`}</h1>
      <TopBar start={start}>
        <Lanterns lit={play.lanterns} />
        <div class="shrine-bar-end">{children}</div>
        <ReadAloud sentences={wordsFor(room).map(spoken)} />
      </TopBar>
      <RoomView key={roomKey} play={room} Room={Room} aside={<TeachButton play={play} />}>
        {room.planner === 'mimi' && easierLevel && (
          <Button icon="shared/snail" testId="easier" onPress={() => onLevel(easierLevel)}>
            {t`Easier`}
          </Button>
        )}
        <Button
          icon="menu/next"
          class="room-go"
          main
          testId="next"
          onPress={() => (stars > 0 ? (cheering.value = true) : play.next())}
        >
          {room.planner === 'mimi' ? t`My turn` : t`Next`}
        </Button>
      </RoomView>
      {cheering.value && (
        <LevelPassed
          session={session}
          level={level}
          stars={stars}
          emblem={`shrine-${shrine.id}/emblem`}
          onLevel={onLevel}
          onPath={onPath}
        />
      )}
    </div>
  );
}
