import { msg, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { BattleGame } from '../../app/battle/battle-game';
import { shown } from '../../app/language/words';
import { DEFEAT_LINES } from '../../content/battle/defeat-lines';
import { ITEMS } from '../../content/battle/items';
import type { Battle, Phase } from '../../rules/battle/battle';
import { STREAK_LENGTH } from '../../rules/battle/answer';
import { accuracy } from '../../rules/battle/stats';
import { announce } from '../kit/announcer';
import { Button } from '../kit/button';
import { ReadMenu } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { Stars } from '../kit/stars';
import './outcomes.css';

function Outcome({
  game,
  name,
  word,
  children,
}: {
  game: BattleGame;
  name: string;
  word: string;
  children: ComponentChildren;
}) {
  return (
    <div class="outcome" data-testid={name}>
      <div class="outcome-body">{children}</div>
      <div class="row middle">
        <ReadMenu within=".outcome" always />
        <Button icon="menu/next" main testId="next" onPress={() => game.send({ type: 'next' })}>
          {word}
        </Button>
      </div>
    </div>
  );
}

export function Reward({
  icon,
  title,
  children,
}: {
  icon: string;
  title: string;
  children: ComponentChildren;
}) {
  return (
    <div class="reward">
      <Sprite name={icon} />
      <p>
        {title}
        <span class="prose">{children}</span>
      </p>
    </div>
  );
}

export function Victory({
  game,
  battle,
  phase,
  rewards,
  children,
}: {
  rewards: ComponentChildren;
  children: ComponentChildren;
  game: BattleGame;
  battle: Battle;
  phase: Extract<Phase, { name: 'won' }>;
}) {
  const { streak } = game.state.value;
  const { correct, answered } = battle;
  const [percent, stars] = [accuracy(battle), phase.stars];
  const item = phase.drop && ITEMS[phase.drop];
  useEffect(() => {
    const won = msg`You won! ${correct} of ${answered} correct. ${stars} of 3 stars.`;
    const found = item?.name;
    announce(shown(found ? [won, msg`You found: ${found}.`] : won));
  }, []);

  return (
    <Outcome game={game} name="victory" word={t`Onward`}>
      <div class="outcome-score">
        <h2>{t`You won!`}</h2>
        <Stars count={stars} landing />
        <p>{t`${correct}/${answered} correct, ${percent}%`}</p>
        <div class="badges">
          {streak >= STREAK_LENGTH && (
            <span data-testid="streak-badge">
              <Sprite name="shared/flame" /> {t`Streak ${streak}`}
            </span>
          )}
          {correct === answered && (
            <span data-testid="perfect-badge">
              <Sprite name="shared/medal" /> {t`Perfect`}
            </span>
          )}
        </div>
      </div>
      <div class="rewards">
        {item && (
          <Reward icon={item.sprite} title={shown(item.name)}>
            {shown(item.describe(game.bout.pace))}
          </Reward>
        )}
        {rewards}
      </div>
      {children}
    </Outcome>
  );
}

export function Defeat({
  game,
  what,
  children,
}: {
  game: BattleGame;
  what: string;
  children: ComponentChildren;
}) {
  const { stats } = game.state.value;
  const line = DEFEAT_LINES[(stats.battlesLost - 1) % DEFEAT_LINES.length];
  useEffect(() => announce(shown([msg`Mimi needs a rest.`, what])), []);

  return (
    <Outcome game={game} name="defeat" word={t`Try again`}>
      <div class="outcome-score">
        <h2>“{line && shown(line)}”</h2>
        <p class="prose">{what}</p>
      </div>
      {children}
    </Outcome>
  );
}
