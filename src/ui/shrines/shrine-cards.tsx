import { plural, t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import { leaveGame } from '../../app/navigation/navigation';
import type { Session } from '../../app/players/session';
import { standingIn } from '../../app/shrines/keeper';
import { SHRINE_NAMES } from '../../content/shrines/names';
import { total } from '../../rules/shrines/progress';
import { SHRINE_IDS, type ShrineId } from '../../rules/shrines/puzzle';
import { Button } from '../kit/button';
import { useBack } from '../kit/hooks';
import { Illustration } from '../kit/illustration';
import { Notice } from '../kit/notice';
import { ReadMenu } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { PlayerChip } from '../title/player-chip';
import './shrine-cards.css';

interface Props {
  session: Session;
  onPlay(id: ShrineId): void;
  onPath(id: ShrineId): void;
}

function Card({ id, session, onPlay, onPath }: Props & { id: ShrineId }) {
  const { progress, level, assigned } = standingIn(session, id);
  const [name, stars] = [shown(SHRINE_NAMES[id]), total({ [id]: progress }, 'stars')];
  const number = SHRINE_IDS.indexOf(id);
  return (
    <li class={`shrine-card ${id}-card`}>
      <Button
        icon={`shrine-${id}/emblem`}
        class="shrine-door"
        testId={`shrine-${number}`}
        onPress={() => onPlay(id)}
      >
        <Illustration name={`shrine-${id}/backdrop`} class="shrine-view" />
        <span class="shrine-plaque">
          <span>{name}</span> <span class="quiet">{t`Level ${level}`}</span>
        </span>
        {assigned && <Sprite name="shared/target" class="icon shrine-assigned" label={t`My goal`} />}
      </Button>
      <Button
        icon="menu/map"
        class="shrine-levels"
        label={t`Levels of ${name}: ${plural(stars, { one: '# star', other: '# stars' })}`}
        testId={`levels-${number}`}
        onPress={() => onPath(id)}
      >
        <Sprite name="shared/star" />
        {stars}
      </Button>
    </li>
  );
}

export function ShrineCards(props: Props) {
  const { session } = props;
  const { status } = session.slot('shrines');
  useBack(leaveGame);
  const start = (
    <>
      <Button icon="menu/back" label={t`Leave the shrines`} testId="back" onPress={leaveGame} />
      <PlayerChip session={session} />
    </>
  );
  return (
    <div class="screen shrine-cards">
      <Illustration name="shrines/backdrop" class="backdrop" />
      <TopBar start={start}>
        <ReadMenu />
      </TopBar>
      <h1>{t`Pick a shrine`}</h1>
      {status === 'damaged' && (
        <Notice>{t`Your latest shrine game is damaged. It has been kept, and you play on from the last good copy, if there is one.`}</Notice>
      )}
      {status === 'newer' ? (
        <Notice>{t`Your shrine game is from a newer version. It is safe. Connect to the network to update the game.`}</Notice>
      ) : (
        <ul>
          {SHRINE_IDS.map((id) => (
            <Card key={id} id={id} {...props} />
          ))}
        </ul>
      )}
    </div>
  );
}
