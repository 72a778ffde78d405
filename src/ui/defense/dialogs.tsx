import { useSignal } from '@preact/signals';
import type { Match } from '../../app/defense/match';
import { beginRun, leaveRun } from '../../app/defense/start';
import { LAST_ROUND } from '../../rules/defense/rounds';
import { boardOf } from '../../rules/defense/saving';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import { SettingsDialog } from '../settings/settings-dialog';
import { Rankings } from './rankings';

export function PausedDialog({ match }: { match: Match }) {
  const inSettings = useSignal(false);
  const resume = () => (match.paused.value = false);
  if (inSettings.value)
    return <SettingsDialog session={match.session} onClose={() => (inSettings.value = false)} />;
  return (
    <Dialog title="Paused" icon="menu/pause" class="pause" onClose={resume}>
      <Button icon="menu/play" main testId="resume" onPress={resume}>
        Keep playing
      </Button>
      <Button icon="menu/back" testId="leave-run" onPress={leaveRun}>
        Save and leave
      </Button>
      {match.phase.value === 'fighting' && (
        <p class="prose quiet">If you leave, this round starts again next time.</p>
      )}
      <Button icon="menu/gear" testId="open-settings" onPress={() => (inSettings.value = true)}>
        Settings
      </Button>
    </Dialog>
  );
}

export function WonDialog({ match }: { match: Match }) {
  const goOn = () => match.send({ type: 'next' });
  const actions = (
    <>
      <Button icon="defense/trophy" testId="finish-run" onPress={() => match.send({ type: 'end-run' })}>
        Finish
      </Button>
      <Button icon="menu/play" main testId="next" onPress={goOn}>
        Endless rounds
      </Button>
    </>
  );
  return (
    <Dialog title="The village is safe!" icon="defense/trophy" actions={actions} onClose={goOn}>
      <div class="run-end" data-testid="victory">
        <Sprite name="shared/mimi-cheer" class="portrait" />
        <p>You held the gate for all {LAST_ROUND} rounds! How much further can you go?</p>
        <Sprite name="shadow-castle/professor-negativus-hurt" class="portrait" />
      </div>
    </Dialog>
  );
}

export function OverDialog({ match }: { match: Match }) {
  const { session } = match;
  const run = match.run.value;
  const playAgain = () => {
    leaveRun();
    beginRun(session, { map: run.map, topics: run.topics });
  };
  const actions = (
    <>
      <Button icon="menu/map" testId="leave-run" onPress={leaveRun}>
        Maps
      </Button>
      <Button icon="menu/play" main testId="play-again" onPress={playAgain}>
        Play again
      </Button>
    </>
  );
  return (
    <Dialog
      title={`You reached round ${run.round}!`}
      icon="defense/trophy"
      actions={actions}
      onClose={leaveRun}
    >
      {run.hearts === 0 && (
        <div class="run-end" data-testid="defeat">
          <Sprite name="shared/mimi" class="portrait" />
          <p class="prose">They got through the gate. A mix of friends at the bends holds longest.</p>
        </div>
      )}
      <Rankings session={session} board={boardOf(run)} highlight={match.scoreId} />
    </Dialog>
  );
}
