import { msg, plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import type { BattleGame } from '../../app/battle/battle-game';
import { shown } from '../../app/language/words';
import { ITEMS } from '../../content/battle/items';
import { MAX_HP, type Fighter } from '../../rules/battle/battle';
import { ITEM_IDS, type ItemId } from '../../rules/battle/items';
import type { Message } from '../../rules/words/text';
import { Button } from '../kit/button';
import { Sprite } from '../kit/sprite';
import { toast } from '../kit/toast';
import './hud.css';

export function Hearts({ hp }: { hp: number }) {
  const [full, total] = [hp / 2, MAX_HP / 2];
  const hearts = Array.from({ length: total }, (_, index) => hp - index * 2);
  return (
    <div
      class="hearts"
      role="img"
      aria-label={t`${full} of ${total} hearts`}
      data-testid="mimi-hp"
      data-value={hp}
    >
      {hearts.map((left, index) => (
        <Sprite
          key={index}
          name={left >= 2 ? 'shared/heart' : left === 1 ? 'shared/heart-half' : 'shared/heart-empty'}
        />
      ))}
    </div>
  );
}

export function Lives({ lives }: { lives: number }) {
  return (
    <div class="lives" role="img" aria-label={t`${plural(lives, { one: '# life', other: '# lives' })} left`}>
      {Array.from({ length: lives }, (_, index) => (
        <Sprite key={index} name="shared/life" />
      ))}
    </div>
  );
}

export function HardModeBanner() {
  return (
    <p class="hard-mode-banner" data-testid="hard-mode-banner">
      <Sprite name="shared/sword" /> {t`HARD MODE`}
    </p>
  );
}

export const WHY_NOT: Partial<Record<string, Message>> = {
  'full-health': msg`Your hearts are full. Keep it for later!`,
  'not-in-battle': msg`Keep this one for a battle!`,
  'already-working': msg`That one is already working!`,
  'no-choices': msg`Save it for a question with choices.`,
  'no-timer': msg`There is no timer, so you do not need it.`,
};

function isWorking({ charms, battle }: Fighter, item: ItemId): boolean {
  const working = {
    sardine: false,
    'yarn-ball': Boolean(battle?.yarnBall),
    catnip: charms.catnip,
    'lucky-collar': charms.luckyCollar,
    'fish-fossil': charms.fishFossil > 0,
  };
  return working[item];
}

/** The inventory. An item stays in view while its effect is still to come. */
export function Bag({ game, children }: { game: BattleGame; children?: ComponentChildren }) {
  const fighter = game.state.value;
  const { pace } = game.bout;
  const use = (item: ItemId) => {
    const refused = isWorking(fighter, item) ? 'already-working' : game.send({ type: 'use-item', item });
    const words = refused ? WHY_NOT[refused] : ITEMS[item].describe(pace);
    if (words) toast(ITEMS[item].sprite, shown(words));
  };

  return (
    <div class="bag">
      {children}
      {ITEM_IDS.filter((item) => fighter.inventory[item] > 0 || isWorking(fighter, item)).map((item) => {
        const { name, describe, sprite } = ITEMS[item];
        const [count, working] = [fighter.inventory[item], isWorking(fighter, item)];
        const effect = describe(pace);
        return (
          <div key={item} class={`bag-item ${working ? 'working' : ''}`}>
            <Button
              icon={sprite}
              label={working ? t`${name}, working. ${effect}` : t`${name}, ${count}. ${effect}`}
              instant
              testId={`item-${item}`}
              onPress={() => use(item)}
            />
            <span class="bag-count" aria-hidden="true">
              {working ? <Sprite name="menu/check" /> : count}
            </span>
          </div>
        );
      })}
    </div>
  );
}
