import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { shown } from '../../app/language/words';
import { rewardsIn } from '../../app/rewards/rewards';
import { playSound } from '../../app/sound/sounds';
import { PARTS, type Pose } from '../../content/wardrobe/dress';
import { WEARABLES, type Wearable } from '../../content/wardrobe/wearables';
import { buy, canBuy, wear } from '../../rules/rewards/changes';
import { announce } from '../kit/announcer';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import { Tabs } from '../kit/tabs';
import { Purse, Shells } from '../rewards/shells';
import { DressedMimi } from '../wardrobe/dressed-mimi';
import { Fitting } from './fitting';
import type { PanelProps } from './panels';
import { Mark, ShellsMissing, ThingCard } from './thing-card';

const PART_NAMES = [
  msg`Head`,
  msg({ message: 'Face', context: 'body' }),
  msg`Neck`,
  msg({ message: 'Back', context: 'body' }),
];
const PART_ICONS = [
  'wardrobe/party-hat',
  'wardrobe/star-glasses',
  'wardrobe/bow-tie',
  'wardrobe/butterfly-wings',
];
const TURNS: readonly Pose[] = ['shared/mimi', 'shared/mimi-side', 'shared/mimi-up', 'shared/mimi-cheer'];

export function WardrobeDialog({ session, onClose }: PanelProps) {
  const tab = useSignal(0);
  const turns = useSignal(0);
  const chosen = useSignal<Wearable | null>(null);
  const rewards = rewardsIn(session);
  const isOwned = ({ id }: Wearable) => rewards.bought.has(id);
  const isWorn = ({ id, part }: Wearable) => rewards.wearing[part] === id;
  const item = chosen.value;
  const trying = item && !isOwned(item) ? item : null;

  const putOn = ({ id, part, name }: Wearable) => {
    void session.edit(wear(part, id));
    announce(t`Mimi is wearing: ${name}.`);
  };
  const takeOff = ({ part, name }: Wearable) => {
    void session.edit(wear(part, null));
    announce(t`Mimi took off: ${name}.`);
  };
  const toggle = (owned: Wearable) => (isWorn(owned) ? takeOff(owned) : putOn(owned));
  const choose = (next: Wearable) => {
    chosen.value = next;
    const { name } = next;
    if (isOwned(next)) toggle(next);
    else announce(t`Mimi is trying on: ${name}.`);
  };
  const pay = (wanted: Wearable) => {
    playSound('coins');
    void session.edit(buy(wanted));
    putOn(wanted);
    turns.value = TURNS.length - 1;
  };

  const mirror = (
    <button
      type="button"
      class="fitting-picture"
      aria-label={t`Turn Mimi around`}
      data-testid="turn"
      data-repeats
      onClick={() => turns.value++}
    >
      <DressedMimi
        wearing={{ ...rewards.wearing, ...(trying && { [trying.part]: trying.id }) }}
        pose={TURNS[turns.value % TURNS.length]}
      />
      <Sprite name="village/turn" />
    </button>
  );
  const about = item ? (
    <>
      <h3>{shown(item.name)}</h3>
      {trying && <Shells count={item.price} />}
      {trying && <ShellsMissing price={item.price} shells={rewards.shells} />}
      {canBuy(rewards, item) && (
        <Button
          key={item.id}
          icon="shared/shell"
          main
          testId="buy"
          onPress={() => pay(item)}
        >{t`Buy`}</Button>
      )}
      {!trying && (
        <p>{isWorn(item) ? t`Choose it again to take it off.` : t`Choose it again to put it on.`}</p>
      )}
    </>
  ) : (
    <p>{t`Choose anything to try it on. Trying is free!`}</p>
  );
  const title = (
    <>
      {t`Dress up`} <Purse session={session} />
    </>
  );
  return (
    <Dialog title={title} icon="wardrobe/wizard-hat" class="shelves shop" onClose={onClose}>
      <Fitting picture={mirror} about={about}>
        <Tabs
          label={t`Shelves`}
          names={PART_NAMES}
          icons={PART_ICONS}
          open={tab.value}
          onOpen={(index) => (tab.value = index)}
        >
          <div class="thing-cards">
            {WEARABLES.filter(({ part }) => part === PARTS[tab.value]).map((one) => (
              <ThingCard
                key={one.id}
                thing={one}
                class={isOwned(one) ? 'owned' : canBuy(rewards, one) ? 'affordable' : ''}
                pressed={isOwned(one) ? isWorn(one) && trying?.part !== one.part : one === trying}
                onPress={() => choose(one)}
              >
                {!isOwned(one) ? (
                  <Shells count={one.price} />
                ) : isWorn(one) ? (
                  <Mark icon="shared/life">{t`Wearing`}</Mark>
                ) : (
                  <Mark icon="menu/check">{t`Yours`}</Mark>
                )}
              </ThingCard>
            ))}
          </div>
        </Tabs>
      </Fitting>
    </Dialog>
  );
}
