import { useSignal } from '@preact/signals';
import type { AdventureGame } from '../../../app/adventure/game';
import type { Turn } from '../../../app/adventure/turn';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { SettingsDialog } from '../../settings/settings-dialog';

export function PauseDialog({ game, turn }: { game: AdventureGame; turn: Turn }) {
  const inSettings = useSignal(false);
  const { streak, battle } = game.state.value;
  if (inSettings.value)
    return <SettingsDialog session={game.session} onClose={() => (inSettings.value = false)} />;

  return (
    <Dialog title="Paused" icon="menu/pause" class="pause" onClose={() => turn.resume()}>
      <Button icon="menu/play" main testId="resume" onPress={() => turn.resume()}>
        Keep playing
      </Button>
      {battle?.phase.name === 'asking' && (
        <Button icon="shared/run" testId="run-away" onPress={() => game.send({ type: 'run-away' })}>
          {streak > 0 ? 'Run away (ends your streak)' : 'Run away'}
        </Button>
      )}
      <Button icon="menu/gear" testId="open-settings" onPress={() => (inSettings.value = true)}>
        Settings
      </Button>
    </Dialog>
  );
}
