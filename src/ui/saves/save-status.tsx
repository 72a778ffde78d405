import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { shown } from '../../app/language/words';
import { guest, saveEveryone, session, sessionsAtRisk } from '../../app/players/current';
import { reopenPlayer } from '../../app/players/players';
import type { SaveProblem } from '../../app/saves/saver';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Rich } from '../kit/rich';
import { SaveViews } from './lazy';
import { STORAGE_PROBLEMS } from './problems';
import './saves.css';

function Overtaken() {
  const reopen = () => void reopenPlayer();
  const action = (
    <Button icon="menu/next" main testId="load-latest" onPress={reopen}>{t`Load the latest`}</Button>
  );
  return (
    <Dialog title={t`This game moved on`} icon="menu/warning" onClose={reopen} actions={action}>
      <p
        class="prose"
        data-testid="overtaken"
      >{t`The saved game was changed somewhere else, such as in another tab. It has not been overwritten. Your answers are kept, and this tab’s game is under Earlier games.`}</p>
    </Dialog>
  );
}

const explain = (problem: SaveProblem) =>
  problem === 'slow' ? t`Saving is taking longer than it should.` : shown(STORAGE_PROBLEMS[problem]);

function NotSavedDialog({ onClose }: { onClose(): void }) {
  // Of two children who share the screen, neither may take away a backup of the other.
  const playing = guest.value ? null : session.value;
  const problem = sessionsAtRisk.value[0]?.saver.problem.value ?? playing?.saver.problem.value;
  const others = sessionsAtRisk.value.filter((child) => child !== playing);
  const names = others.map(({ card, player }, index) => [
    index > 0 && ` ${t({ message: 'and', context: 'between names' })} `,
    <bdi key={card}>{player.value.name}</bdi>,
  ]);
  const tryAgain = async () => {
    await saveEveryone();
    if (sessionsAtRisk.peek().length === 0) onClose();
  };
  const retry = (
    <Button icon="menu/history" testId="save-again" onPress={() => void tryAgain()}>{t`Try again`}</Button>
  );
  return (
    <Dialog title={t`Not saved`} icon="menu/warning" onClose={onClose} actions={retry}>
      <p class="prose">{problem ? explain(problem) : t`Everything is safe now.`}</p>
      {playing?.saver.problem.value && (
        <>
          <p class="prose">{t`You can keep playing. Make a backup before you close the game, so that nothing is lost.`}</p>
          <SaveViews>{({ MakeBackup }) => <MakeBackup player={playing.player.value} />}</SaveViews>
        </>
      )}
      {others.length > 0 && (
        <p class="prose" data-testid="others-not-saved">
          <Rich
            text={msg`Some work by <names/> is not saved. Do not close the game. A teacher can keep it safe under Teachers, Backups.`}
            parts={{ names }}
          />
        </p>
      )}
    </Dialog>
  );
}

/** "Not saved", on every screen and for whoever is playing, until that work is stored or backed up. */
export function SaveStatus() {
  const open = useSignal(false);
  if (session.value?.saver.overtaken.value) return <Overtaken />;
  return (
    <>
      {sessionsAtRisk.value.length > 0 && (
        <div class="not-saved" role="alert">
          <Button
            icon="menu/warning"
            testId="not-saved"
            onPress={() => (open.value = true)}
          >{t`Not saved`}</Button>
        </div>
      )}
      {open.value && <NotSavedDialog onClose={() => (open.value = false)} />}
    </>
  );
}
