import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import {
  LARGEST_BACKUP_MB,
  makeBackup,
  previewRestore,
  type BackupFault,
  type RestorePlan,
} from '../../app/backups';
import { roster } from '../../app/roster';
import type { Session } from '../../app/session';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Notice } from '../kit/notice';
import { EarlierGames } from './earlier-games';
import { RestoreDialog } from './restore-dialog';

const RESULTS = {
  made: 'The backup is made. Keep the file somewhere safe.',
  partial: 'The backup holds only what is open now, because the game cannot reach its storage.',
  canceled: 'No backup was made.',
};

const FAULTS: Record<BackupFault | 'storage', string> = {
  empty: 'has nothing in it to restore',
  foreign: 'is not a Mimi vs. Math backup',
  damaged: 'is damaged or cut short',
  newer: 'was made by a newer version of the game. Connect to the network to update, then try again',
  'too-large': `is larger than ${LARGEST_BACKUP_MB} MB, the most that a backup can be`,
  storage: 'cannot be restored, because the game cannot reach its storage',
};

/** Backs up one child, or with no session everyone on the device. */
export function MakeBackup({ session }: { session: Session | null }) {
  const result = useSignal('');
  const make = async () => (result.value = RESULTS[await makeBackup(session?.player.peek().id ?? null)]);
  return (
    <>
      <Button icon="menu/backup" testId="make-backup" onPress={() => void make()}>
        Back up {session ? <bdi>{session.player.value.name}</bdi> : 'everyone'}
      </Button>
      {result.value && <p role="status">{result.value}</p>}
    </>
  );
}

export function BackupDialog({ session, onClose }: { session: Session | null; onClose(): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const problem = useSignal('');
  const plans = useSignal<RestorePlan[] | null>(null);
  const { players = [], unreadable = [] } = roster.value ?? {};

  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    const preview = await previewRestore(file);
    input.value = '';
    problem.value = 'fault' in preview ? `“${file.name}” ${FAULTS[preview.fault]}. Nothing was changed.` : '';
    plans.value = 'fault' in preview ? null : preview;
  };

  if (plans.value)
    return <RestoreDialog plans={plans.value} onCancel={() => (plans.value = null)} onDone={onClose} />;
  return (
    <Dialog title="Backup" icon="menu/backup" onClose={onClose}>
      <p class="prose">
        Games are saved on this device only. A backup file keeps them safe, and can carry them to another.
      </p>
      {(session || players.length + unreadable.length > 0) && <MakeBackup session={session} />}
      <Button icon="menu/restore" testId="restore-backup" onPress={() => picker.current?.click()}>
        Restore from a file
      </Button>
      {/* With an `accept` list, iOS greys out files that it should allow. */}
      <input
        ref={picker}
        type="file"
        hidden
        data-testid="backup-file"
        onChange={(event) => void open(event.currentTarget)}
      />
      {problem.value && <Notice>{problem.value}</Notice>}
      {session && <EarlierGames session={session} />}
    </Dialog>
  );
}
