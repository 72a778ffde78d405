import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { shown } from '../../app/language/words';
import type { Session } from '../../app/players/session';
import { rewardsIn } from '../../app/rewards/rewards';
import { playSound } from '../../app/sound/sounds';
import { palOf, PALS, type Pal } from '../../content/friends/pals';
import { describePower, POWERS } from '../../content/friends/powers';
import { FULL_CHARGE } from '../../rules/battle/powers';
import { canGiveRibbon, follow, giveRibbon } from '../../rules/rewards/changes';
import { FRIEND_STAGES } from '../../rules/rewards/rewards';
import { announce } from '../kit/announcer';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import { Fitting } from './fitting';
import type { PanelProps } from './panels';
import { Mark, ThingCard } from './thing-card';

/** An enemy who is no friend yet has no trim. */
function PalPicture({ pal, isFriend, class: extra = '' }: { pal: Pal; isFriend: boolean; class?: string }) {
  return (
    <span class={`pal-picture ${extra}`} style={{ '--size': pal.size }}>
      <Sprite name={pal.sprite} class="" />
      {isFriend && <Sprite name={pal.trim} class="" />}
    </span>
  );
}

function Stages({ stage }: { stage: number }) {
  return (
    <span class="pal-stages" role="img" aria-label={t`Ribbons: ${stage} of ${FRIEND_STAGES}`}>
      {Array.from({ length: FRIEND_STAGES }, (_, at) => (
        <Sprite key={at} name="shared/ribbon" class={at < stage ? 'icon' : 'icon to-come'} />
      ))}
    </span>
  );
}

function About({ session, pal }: { session: Session; pal: Pal }) {
  const rewards = rewardsIn(session);
  const { id, name: friend } = pal;
  const stage = rewards.friends[id] ?? 0;
  const follows = rewards.follower === id;
  const give = () => {
    playSound('victory');
    void session.edit(giveRibbon(id));
    if (Object.keys(rewards.friends).length === 0) void session.edit(follow(id));
    announce(stage === 0 ? t`${friend} is your friend now!` : t`${friend} grew!`);
  };
  return (
    <>
      <h3>{shown(friend)}</h3>
      <p>
        <Sprite name={POWERS[pal.power].sprite} label={shown(POWERS[pal.power].name)} />{' '}
        {shown(describePower(pal))}
      </p>
      {canGiveRibbon(rewards, id) && (
        <Button icon="shared/ribbon" main testId="give-ribbon" onPress={give}>
          {stage === 0 ? t`Befriend` : t`Grow`}
        </Button>
      )}
      {stage === 0 && rewards.ribbons === 0 && <p class="quiet">{t`Learn a skill to earn a ribbon.`}</p>}
      {stage > 0 && (
        <Button
          icon={follows ? 'shared/village' : 'shared/run'}
          main={!follows && !canGiveRibbon(rewards, id)}
          testId="follow"
          onPress={() => void session.edit(follow(follows ? null : id))}
        >
          {follows ? t`Stay here` : t`Follow me`}
        </Button>
      )}
    </>
  );
}

export function FriendsDialog({ session, visit, onClose }: PanelProps) {
  const rewards = rewardsIn(session);
  const { ribbons, friends, follower } = rewards;
  const met = [...PALS].flatMap(
    ([id, [first]]) => (rewards.beaten.has(id) && (palOf(rewards, id) ?? first)) || [],
  );
  const chosenId = useSignal(visit.talkedTo?.id ?? follower);
  const chosen = met.find(({ id }) => id === chosenId.value) ?? met[0];
  const rule = t`A ribbon turns a rascal that you beat into a friend, or helps a friend grow.`;
  if (!chosen) {
    return (
      <Dialog title={t`Friends`} icon="shared/friend" onClose={onClose}>
        <p class="prose">{rule}</p>
        <p class="prose">{t`Win a battle, and then come back!`}</p>
      </Dialog>
    );
  }

  const title = (
    <>
      {t`Friends`}{' '}
      <span class="shells" data-testid="ribbons" data-value={ribbons}>
        <Sprite name="shared/ribbon" />
        <span aria-hidden>{ribbons}</span>
        <span class="unseen">{t`You have ${plural(ribbons, { one: '# ribbon', other: '# ribbons' })}.`}</span>
      </span>
    </>
  );
  const picture = (
    <div class="fitting-picture">
      <PalPicture key={chosen.trim} pal={chosen} isFriend={chosen.id in friends} />
    </div>
  );
  return (
    <Dialog title={title} icon="shared/friend" class="shelves shop" onClose={onClose}>
      <Fitting picture={picture} about={<About key={chosen.id} session={session} pal={chosen} />}>
        <div class="stack">
          <div class="thing-cards">
            {met.map((pal) => (
              <ThingCard
                key={pal.id}
                thing={pal}
                picture={<PalPicture pal={pal} isFriend={pal.id in friends} class="thing-picture" />}
                class={pal.id in friends ? 'owned' : ''}
                pressed={pal === chosen}
                onPress={() => (chosenId.value = pal.id)}
              >
                <Stages stage={friends[pal.id] ?? 0} />
                {pal.id === follower && <Mark icon="shared/life">{t`With Mimi`}</Mark>}
              </ThingCard>
            ))}
          </div>
          <p class="prose">{rule}</p>
          <p class="prose">{t`One friend follows Mimi on trips and islands. Its power is ready after ${FULL_CHARGE} right answers in battle.`}</p>
        </div>
      </Fitting>
    </Dialog>
  );
}
