import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { Match } from '../../app/defense/match';
import { beginRun, leaveRun } from '../../app/defense/start';
import { LAST_ROUND } from '../../rules/defense/rounds';
import { boardOf } from '../../rules/defense/saving';
import { AreYouSure } from '../kit/are-you-sure';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Sprite } from '../kit/sprite';
import { SettingsDialog } from '../settings/settings-dialog';
import { PlayerChip } from '../title/player-chip';
import './dialogs.css';
import { Rankings } from './rankings';

export function PausedDialog({ match }: { match: Match }) {
  const inSettings = useSignal(false);
  const resume = () => match.resume();
  if (inSettings.value)
    return <SettingsDialog session={match.session} onClose={() => (inSettings.value = false)} />;
  return (
    <Dialog title={t`Paused`} icon="menu/pause" class="pause" onClose={resume}>
      <Button icon="menu/play" main testId="resume" onPress={resume}>
        {t`Keep playing`}
      </Button>
      <Button icon="menu/back" testId="leave-run" onPress={leaveRun}>
        {t`Save and leave`}
      </Button>
      <Button icon="menu/gear" testId="open-settings" onPress={() => (inSettings.value = true)}>
        {t`Settings`}
      </Button>
      <PlayerChip session={match.session} />
    </Dialog>
  );
}

/** The win is on the leaderboard already. Closing this keeps the run, with both choices still open. */
export function WonDialog({ match }: { match: Match }) {
  const { session } = match;
  const finishing = useSignal(false);
  if (finishing.value)
    return (
      <AreYouSure
        title={t`Finish this run?`}
        icon="shared/trophy"
        keep={{ label: t`Keep it`, testId: 'keep-run' }}
        confirm={{ label: t`Finish`, testId: 'confirm-finish-run' }}
        onKeep={() => (finishing.value = false)}
        onConfirm={() => match.send({ type: 'end-run' })}
      >
        {t`It ends here, with no endless rounds. Your win stays on the leaderboard.`}
      </AreYouSure>
    );
  const actions = (
    <>
      <Button icon="menu/play" main testId="next" onPress={() => match.send({ type: 'next' })}>
        {t`Endless rounds`}
      </Button>
      <Button icon="shared/trophy" testId="finish-run" onPress={() => (finishing.value = true)}>
        {t`Finish`}
      </Button>
      <PlayerChip session={session} />
    </>
  );
  return (
    <Dialog
      title={t`The village is safe!`}
      icon="shared/trophy"
      class="run-ending"
      actions={actions}
      onClose={leaveRun}
    >
      <div class="run-end" data-testid="victory">
        <Sprite name="shared/mimi-cheer" class="portrait" />
        <p>{t`You held the gate for all ${LAST_ROUND} rounds! How much further can you go?`}</p>
        <Sprite name="shadow-castle/professor-negativus-hurt" class="portrait" />
      </div>
      <Rankings session={session} board={boardOf(match.run.value)} highlight={match.scoreId} />
    </Dialog>
  );
}

export function OverDialog({ match }: { match: Match }) {
  const { session } = match;
  const run = match.run.value;
  const { round } = run;
  const playAgain = () => {
    leaveRun();
    beginRun(session, { map: run.map, topics: run.topics });
  };
  const actions = (
    <>
      <Button icon="menu/map" testId="leave-run" onPress={leaveRun}>
        {t`Maps`}
      </Button>
      <Button icon="menu/play" main testId="play-again" onPress={playAgain}>
        {t`Play again`}
      </Button>
      <PlayerChip session={session} />
    </>
  );
  return (
    <Dialog
      title={t`You reached round ${round}!`}
      icon="shared/trophy"
      class="run-ending"
      actions={actions}
      onClose={leaveRun}
    >
      {run.hearts === 0 && (
        <div class="run-end" data-testid="defeat">
          <Sprite name="shared/mimi" class="portrait" />
          <p class="prose">{t`They got through the gate. A mix of friends at the bends holds longest.`}</p>
        </div>
      )}
      <Rankings session={session} board={boardOf(run)} highlight={match.scoreId} />
    </Dialog>
  );
}
