import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import type { BattleClock } from '../../app/battle/battle-clock';
import { shown } from '../../app/language/words';
import { leaveGame } from '../../app/navigation/navigation';
import { hostAt } from '../../app/trip/cast';
import type { TripGame } from '../../app/trip/game';
import type { TalkRound } from '../../app/trip/talk-round';
import { legOf } from '../../rules/trip/move';
import { BattleScreen } from '../battle/battle-screen';
import { Sprite } from '../kit/sprite';
import { toast } from '../kit/toast';
import { RoundScreen } from '../rounds/round-screen';

/** What the errand has to say about this stop's questions. */
function lineAt({ trip, outing }: TripGame): string {
  const { lines } = outing.course.errand.dressing;
  return shown(lines[legOf(trip) % lines.length] ?? '');
}

export function BattleStop({ game, clock }: { game: TripGame; clock: BattleClock }) {
  const { token } = game.outing.course.errand.dressing;
  const { battle } = game.state.value;
  const won = battle?.correct ?? 0;
  // An enemy's trait is told in the same place, and matters more.
  useEffect(
    () => void (battle && game.bout.enemyOf(battle.foe).traits.length === 0 && toast(token, lineAt(game))),
    [clock],
  );
  const underHearts = (
    <p class="trip-tokens" key={won}>
      <Sprite name={token} label={t`Right answers`} /> {won}
    </p>
  );
  const afterDefeat = t`Mimi rests and gets all her hearts back. Every hit that she made still counts.`;
  return <BattleScreen game={game} clock={clock} extras={{ underHearts, afterDefeat }} />;
}

export function TalkStop({ game, round }: { game: TripGame; round: TalkRound }) {
  const { trip, outing } = game;
  const { marks, size } = round.talk.value;
  const host = hostAt(trip, outing, legOf(trip));
  const right = round.turn.value.verdict.value?.right;
  return (
    <RoundScreen
      session={game.session}
      round={round}
      title={shown(host.name)}
      backdrop={outing.region.look.backdrop.sprite}
      results={marks}
      size={size}
      token={outing.course.errand.dressing.token}
      back={{ label: t`Stop for now`, onPress: leaveGame }}
      cast={
        <div class={`trip-cast ${right ? 'glad' : ''}`}>
          <Sprite name={right ? 'shared/mimi-cheer' : 'shared/mimi'} class="" />
          <p class="panel prose">{lineAt(game)}</p>
          <Sprite name={host.sprite} class="" />
        </div>
      }
    />
  );
}
