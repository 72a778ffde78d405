import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { reopenPlayer } from '../../app/players';
import type { Session } from '../../app/session';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { MakeBackup } from './make-backup';
import { STORAGE_PROBLEMS } from './problems';
import './saves.css';

function Overtaken() {
  const reopen = () => void reopenPlayer();
  const action = (
    <Button icon="menu/next" main testId="load-latest" onPress={reopen}>
      Load the latest
    </Button>
  );
  return (
    <Dialog title="This game moved on" icon="menu/warning" onClose={reopen} actions={action}>
      <p class="prose" data-testid="overtaken">
        The saved game was changed somewhere else, such as in another tab. It has not been overwritten, and
        your answers are kept.
      </p>
    </Dialog>
  );
}

/** "Not saved", on every screen, for as long as it is true. */
export function SaveStatus({ session }: { session: Session }) {
  const problem = session.saver.problem.value;
  const open = useSignal(false);
  useEffect(() => void (open.value &&= problem !== null), [problem]);
  if (problem === 'overtaken') return <Overtaken />;
  if (!problem) return null;

  const retry = (
    <Button icon="menu/history" testId="save-again" onPress={() => void session.saver.save()}>
      Try again
    </Button>
  );
  return (
    <div class="not-saved" role="alert">
      <Button icon="menu/warning" testId="not-saved" onPress={() => (open.value = true)}>
        Not saved
      </Button>
      {open.value && (
        <Dialog title="Not saved" icon="menu/warning" onClose={() => (open.value = false)} actions={retry}>
          <p class="prose">
            {problem === 'slow' ? 'Saving is taking longer than it should.' : STORAGE_PROBLEMS[problem]}
          </p>
          <p class="prose">
            You can keep playing. Make a backup before you close the game, so that nothing is lost.
          </p>
          <MakeBackup player={session.player.value} />
        </Dialog>
      )}
    </div>
  );
}
