import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { shown } from '../../app/language/words';
import { rewardsIn } from '../../app/rewards/rewards';
import { playSound } from '../../app/sound/sounds';
import { SHELF_NAMES } from '../../content/village/shelves';
import { THINGS } from '../../content/village/things';
import { canBuy, needsWelcome, welcome, WELCOME_SHELLS } from '../../rules/rewards/changes';
import { SHELVES, type Thing } from '../../rules/village/thing';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import { Tabs } from '../kit/tabs';
import { Purse, Shells } from '../rewards/shells';
import type { PanelProps } from './panels';
import { Mark, ShellsMissing, ThingCard } from './thing-card';

const STOCK = SHELVES.map((shelf) =>
  THINGS.filter((thing) => thing.shelf === shelf).sort((a, b) => a.price - b.price),
);

const Yours = () => <Mark icon="menu/check">{t`Yours`}</Mark>;

/** A closer look, so that no tap buys by accident. */
function Offer({
  thing,
  session,
  visit,
  onClose,
  onBought,
}: PanelProps & { thing: Thing; onBought(): void }) {
  const rewards = rewardsIn(session);
  const { sprite, reaction, price, pieces = 1 } = thing;
  const isOwned = rewards.bought.has(thing.id);
  const buy = () => {
    playSound('coins');
    onBought();
    visit.buy(thing);
  };
  const actions = canBuy(rewards, thing) ? (
    <Button icon="shared/shell" main testId="buy" onPress={buy}>{t`Buy`}</Button>
  ) : (
    <Button icon="menu/back" main testId="next" onPress={onClose}>{t`Keep looking`}</Button>
  );
  return (
    <Dialog title={shown(thing.name)} icon="village/shop" class="offer" onClose={onClose} actions={actions}>
      <div class="offer-pictures">
        <Sprite name={sprite} class="offer-picture" />
        {reaction?.sprite && <Sprite name={reaction.sprite} class="offer-picture" />}
      </div>
      <p class="offer-price">{isOwned ? <Yours /> : <Shells count={price} />}</p>
      {!isOwned && <ShellsMissing price={price} shells={rewards.shells} />}
      {pieces > 1 && <p>{t`You get ${plural(pieces, { one: '# piece', other: '# pieces' })}.`}</p>}
      {reaction && <p class="quiet">{t`It does something when Mimi comes by.`}</p>}
    </Dialog>
  );
}

export function ShopDialog(props: PanelProps) {
  const { session, onClose } = props;
  const shelf = useSignal(0);
  const chosen = useSignal<Thing | null>(null);
  const rewards = rewardsIn(session);
  const [isWelcomed] = useState(needsWelcome(rewards));
  useEffect(() => void (isWelcomed && session.edit(welcome)), [isWelcomed, session]);
  const title = (
    <>
      {t`Shop`} <Purse session={session} />
    </>
  );
  return (
    <>
      <Dialog title={title} icon="village/shop" class="shelves shop" onClose={onClose}>
        {isWelcomed && (
          <p
            class="prose"
            role="status"
          >{t`Welcome! Here are ${WELCOME_SHELLS} shells for your first thing.`}</p>
        )}
        <Tabs
          label={t`Shelves`}
          names={SHELVES.map((id) => SHELF_NAMES[id])}
          icons={STOCK.map((things) => things[Math.floor(things.length / 2)]?.sprite ?? '')}
          open={shelf.value}
          onOpen={(index) => (shelf.value = index)}
        >
          <div class="thing-cards">
            {STOCK[shelf.value]?.map((thing) => (
              <ThingCard
                key={thing.id}
                thing={thing}
                class={rewards.bought.has(thing.id) ? 'owned' : canBuy(rewards, thing) ? 'affordable' : ''}
                onPress={() => (chosen.value = thing)}
              >
                {rewards.bought.has(thing.id) ? <Yours /> : <Shells count={thing.price} />}
              </ThingCard>
            ))}
          </div>
        </Tabs>
      </Dialog>
      {chosen.value && (
        <Offer {...props} thing={chosen.value} onClose={() => (chosen.value = null)} onBought={onClose} />
      )}
    </>
  );
}
