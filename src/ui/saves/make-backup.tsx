import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { makeBackup, type Made } from '../../app/backups';
import type { Player } from '../../rules/players/player';
import { Button } from '../kit/button';

function describe({ outcome, files }: Made, done: string): string {
  return {
    made:
      files > 1
        ? `${done} It is large, so it comes as ${files} files. Keep them all, and open them together.`
        : done,
    partial: 'The backup holds only what is open now, because the game cannot reach its storage.',
    failed: 'No file was made, because the game cannot reach its storage.',
    canceled: 'No file was made.',
  }[outcome];
}

interface Props {
  make(): Promise<Made>;
  /** What to say once it is made. */
  done: string;
  main?: boolean;
  testId: string;
  children: ComponentChildren;
}

export function MakeFile({ make, done, main, testId, children }: Props) {
  const result = useSignal('');
  return (
    <>
      <Button
        icon="menu/backup"
        class={main ? 'bright' : ''}
        testId={testId}
        onPress={() => void make().then((made) => (result.value = describe(made, done)))}
      >
        {children}
      </Button>
      {result.value && <p role="status">{result.value}</p>}
    </>
  );
}

/** Backs up one child, or with none everyone on the device. */
export function MakeBackup({ player, main }: { player?: Player; main?: boolean }) {
  return (
    <MakeFile
      make={() => makeBackup(player?.id ?? null)}
      done="The backup is made. Keep it somewhere safe."
      main={main}
      testId="make-backup"
    >
      Back up {player ? <bdi>{player.name}</bdi> : 'everyone'}
    </MakeFile>
  );
}
