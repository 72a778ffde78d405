import { plural, t } from '@lingui/core/macro';
import type { AdventureGame } from '../../app/adventure/game';
import type { BattleClock } from '../../app/battle/battle-clock';
import { shown } from '../../app/language/words';
import { CATALOG } from '../../content/adventure/catalog';
import { WINS_FOR_DOOR } from '../../rules/adventure/adventure';
import { currentRun } from '../../rules/adventure/progress';
import { BattleScreen } from '../battle/battle-screen';
import { Lives } from '../battle/hud';
import { Reward } from '../battle/outcomes';
import { MyLevelOffer } from './my-level-offer';

function Unlocked({ game }: { game: AdventureGame }) {
  if (game.state.value.hardMode) {
    const place = game.region.name;
    return (
      <Reward icon="shared/sword" title={t`Sword badge earned!`}>
        {t`You beat ${place} in Hard Mode.`}
      </Reward>
    );
  }
  const nextRegion = game.onIsland ? undefined : CATALOG.regions[CATALOG.regions.indexOf(game.region) + 1];
  const place = nextRegion?.name;
  return (
    <Reward
      icon={nextRegion?.look.badge ?? 'shared/sword'}
      title={place ? t`${place} unlocked!` : t`Hard Mode unlocked!`}
    >
      {place ? t`Hard Mode is open here too.` : t`Find it on the world map.`}
    </Reward>
  );
}

function Farewell({ game }: { game: AdventureGame }) {
  const island = CATALOG.islands().find((each) => each === game.region);
  if (!island || game.state.value.battle?.foe !== 'boss') return null;
  return (
    <Reward icon={island.boss.sprite} title={shown(island.boss.name)}>
      {shown(island.farewell)}
    </Reward>
  );
}

function Rewards({ game }: { game: AdventureGame }) {
  const { battle } = game.state.value;
  if (battle?.phase.name === 'won' && battle.phase.firstBossWin) return <Unlocked game={game} />;
  if (battle?.foe === 'boss' || currentRun(game.state.value).wins !== WINS_FOR_DOOR) return null;
  const boss = game.region.boss.name;
  return (
    <Reward icon="shared/door" title={t`The door is open!`}>
      {t`${boss} is waiting.`}
    </Reward>
  );
}

export function AdventureBattle({ game, clock }: { game: AdventureGame; clock: BattleClock }) {
  const { lives, battle } = game.state.value;
  const afterDefeat =
    battle?.phase.name === 'lost' && battle.phase.lifeSpent
      ? t`Mimi used a life and has all her hearts back. ${plural(lives, { one: '# life is', other: '# lives are' })} left.`
      : t`Mimi rests at the entrance and gets half her hearts back. The rascals return, but your wins still count.`;
  const extras = {
    underHearts: <Lives lives={lives} />,
    rewards: (
      <>
        <Rewards game={game} />
        <Farewell game={game} />
      </>
    ),
    offer: !game.onIsland && <MyLevelOffer session={game.session} />,
    afterDefeat,
  };
  return <BattleScreen game={game} clock={clock} extras={extras} />;
}
