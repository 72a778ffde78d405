import { plural, t } from '@lingui/core/macro';
import type { BattleGame } from '../../app/battle/battle-game';
import { shown } from '../../app/language/words';
import type { Pal } from '../../content/friends/pals';
import { describePower, POWERS } from '../../content/friends/powers';
import { FULL_CHARGE } from '../../rules/battle/powers';
import { WHY_NOT } from '../battle/hud';
import { Button } from '../kit/button';
import { Sprite } from '../kit/sprite';
import { toast } from '../kit/toast';
import './power-button.css';

/** It lies in the bag, with a pip for each right answer that charges it. */
export function PowerButton({ game, pal }: { game: BattleGame; pal: Pal }) {
  const { help } = game.state.value;
  const { name: power, sprite } = POWERS[pal.power];
  const [friend, effect, charge] = [pal.name, describePower(pal), help?.charge ?? 0];
  const missing = FULL_CHARGE - charge;
  const working = pal.power !== 'heal' && Boolean(help?.[pal.power]);
  const state = working
    ? t`${power} is working!`
    : missing > 0
      ? t`${friend} can help after ${plural(missing, { one: '# more right answer', other: '# more right answers' })}.`
      : t`${friend} is ready to help!`;
  const isReady = missing === 0 && !working;
  const press = () => {
    if (!isReady) return toast(pal.sprite, state);
    const refused = game.send({ type: 'use-power' });
    const words = refused ? WHY_NOT[refused] : effect;
    if (words) toast(sprite, shown(words));
  };
  return (
    <div
      class={`bag-item friend-power ${working ? 'working' : ''} ${isReady ? 'charged' : ''}`}
      data-testid="power"
      data-value={charge}
    >
      <Button
        icon={pal.sprite}
        label={`${state} ${shown(effect)}`}
        instant
        testId="use-power"
        onPress={press}
      />
      <span class="power-pips">
        {Array.from({ length: FULL_CHARGE }, (_, at) => (
          <span key={at} class={at < charge ? 'filled' : ''} />
        ))}
      </span>
      <span class="bag-count">
        <Sprite name={working ? 'menu/check' : sprite} />
      </span>
    </div>
  );
}
