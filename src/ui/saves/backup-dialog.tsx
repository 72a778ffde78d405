import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { isLocked, lock } from '../../app/classroom/pin';
import { roster } from '../../app/roster';
import type { Session } from '../../app/session';
import { PinGate } from '../classroom/pin/pin-gate';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { EarlierGames } from './earlier-games';
import { MakeBackup } from './make-backup';
import { OpenBackups } from './open-backups';

export function BackupDialog({ session, onClose }: { session: Session | null; onClose(): void }) {
  const asking = useSignal(false);
  const { players = [], unreadable = [] } = roster.value ?? {};
  const locked = isLocked();
  useEffect(() => lock, []);

  if (locked && asking.value)
    return (
      <Dialog key="pin" title="Ask your teacher" icon="shared/lock" onClose={() => (asking.value = false)}>
        <PinGate />
      </Dialog>
    );
  return (
    <Dialog key="backup" title="Backup" icon="menu/backup" onClose={onClose}>
      <p class="prose">
        Games are saved on this device only. A backup file keeps them safe, and can carry them to another. A
        teacher’s class file opens here too.
      </p>
      {(session || players.length + unreadable.length > 0) && <MakeBackup player={session?.player.value} />}
      {locked ? (
        <Button icon="shared/lock" testId="restore-backup" onPress={() => (asking.value = true)}>
          Restore from a file
        </Button>
      ) : (
        <OpenBackups label="Restore from a file" onDone={onClose} />
      )}
      {session && <EarlierGames session={session} />}
    </Dialog>
  );
}
