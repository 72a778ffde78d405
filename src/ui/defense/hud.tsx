import { t } from '@lingui/core/macro';
import type { Match } from '../../app/defense/match';
import { Button } from '../kit/button';
import { MuteButton } from '../kit/mute-button';
import { Sprite } from '../kit/sprite';
import './hud.css';
import { pounds } from './labels';

export function Hud({ match }: { match: Match }) {
  const { round, hearts, coins, topics } = match.run.value;
  return (
    <>
      <div class="defense-stats panel">
        <p data-testid="hearts" data-value={hearts}>
          <Sprite key={hearts} name="shared/heart" label={t`Hearts`} />
          {hearts}
        </p>
        <p data-testid="coins" data-value={coins}>
          <Sprite name="defense/coin" label={t`Coins`} />
          {pounds(coins)}
        </p>
        <p data-testid="round" data-value={round}>
          <Sprite name="menu/flag" label={t`Round`} />
          <span class="spare-words" aria-hidden="true">
            {t`Round`}
          </span>
          {round}
        </p>
        {topics && (
          <p data-testid="streak" data-value={match.streak.value}>
            <Sprite name="shared/flame" label={t`Streak`} />
            {match.streak.value}
          </p>
        )}
      </div>
      <div class="defense-corner">
        <Button icon="menu/pause" label={t`Pause`} testId="pause" onPress={() => match.pause()} />
        <MuteButton />
      </div>
    </>
  );
}
