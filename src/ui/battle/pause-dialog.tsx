import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { BattleClock } from '../../app/battle/battle-clock';
import type { BattleGame } from '../../app/battle/battle-game';
import { AreYouSure } from '../kit/are-you-sure';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { SettingsDialog } from '../settings/settings-dialog';
import { PlayerChip } from '../title/player-chip';

function ConfirmRunAway({ game, onClose }: { game: BattleGame; onClose(): void }) {
  const { streak, battle } = game.state.value;
  if (!battle) return null;
  const { name: enemy, hp } = game.bout.enemyOf(battle.foe);
  return (
    <AreYouSure
      title={t`Run away?`}
      icon="shared/run"
      keep={{ label: t`Stay`, testId: 'stay' }}
      confirm={{ label: t`Run away`, testId: 'confirm-run-away' }}
      onKeep={onClose}
      onConfirm={() => game.send({ type: 'run-away' })}
    >
      {battle.enemyHp < hp ? t`${enemy} will get back to full health.` : t`${enemy} will wait for you.`}
      {streak > 0 && <> {t`Your streak of ${streak} will end.`}</>}
    </AreYouSure>
  );
}

export function PauseDialog({ game, clock }: { game: BattleGame; clock: BattleClock }) {
  const open = useSignal<'settings' | 'run-away' | null>(null);
  const close = () => (open.value = null);
  if (open.value === 'settings') return <SettingsDialog session={game.session} onClose={close} />;
  if (open.value === 'run-away') return <ConfirmRunAway game={game} onClose={close} />;

  return (
    <Dialog title={t`Paused`} icon="menu/pause" class="pause" onClose={() => clock.resume()}>
      <Button icon="menu/play" main testId="resume" onPress={() => clock.resume()}>
        {t`Keep playing`}
      </Button>
      {game.state.value.battle?.phase.name === 'asking' && (
        <Button icon="shared/run" testId="run-away" onPress={() => (open.value = 'run-away')}>
          {t`Run away`}
        </Button>
      )}
      <Button icon="menu/gear" testId="open-settings" onPress={() => (open.value = 'settings')}>
        {t`Settings`}
      </Button>
      <PlayerChip session={game.session} />
    </Dialog>
  );
}
