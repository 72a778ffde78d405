import { msg, t } from '@lingui/core/macro';
import { useEffect, useMemo } from 'preact/hooks';
import { goalOf } from '../../app/goals/goals';
import { leaveGame, screen } from '../../app/navigation/navigation';
import { PackRound } from '../../app/plans/pack-round';
import type { Session } from '../../app/players/session';
import type { Pack } from '../../rules/quiz/pack';
import { packSource } from '../../rules/quiz/pack-source';
import type { GameScreens } from '../games/open-game';
import { Sprite } from '../kit/sprite';
import { useKindViews } from '../questions/kind-view';
import { RoundScreen } from '../rounds/round-screen';

const MOST_STARS = 10;

function PackScreen({ session, pack }: { session: Session; pack: Pack }) {
  const round = useMemo(() => new PackRound(session, packSource(pack), leaveGame), [session, pack]);
  useEffect(() => () => round.turn.peek().stop(), [round]);
  useKindViews();
  const { right = 0, target = 1 } = goalOf(session) ?? {};
  const { prompt } = round.turn.value.question.value;
  const size = Math.min(MOST_STARS, target);
  return (
    <RoundScreen
      session={session}
      round={round}
      title={pack.name}
      backdrop="scenes/title"
      results={Array.from({ length: Math.floor(size * Math.min(1, right / target)) }, () => true)}
      size={size}
      opening={msg`The question was: ${prompt}`}
      token="shared/star"
      back={{ label: t`Back`, onPress: leaveGame }}
      cast={
        <Sprite name={round.turn.value.verdict.value?.right ? 'shared/mimi-cheer' : 'shared/mimi'} class="" />
      }
    />
  );
}

/** Where the pack has gone, the title stays and moves on to other work. */
export const packScreens = (pack: Pack | undefined): GameScreens => ({
  enter: () => void (pack && (screen.value = 'practice')),
  Screens: ({ session }) => (pack ? <PackScreen session={session} pack={pack} /> : null),
});
