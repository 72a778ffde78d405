import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { makeBackup, type Made } from '../../app/backups/backups';
import { shown } from '../../app/language/words';
import type { Player } from '../../rules/players/player';
import type { Message, Text } from '../../rules/words/text';
import { Button } from '../kit/button';
import { Rich } from '../kit/rich';

function describe({ outcome, files }: Made, done: Message): Text {
  return {
    made:
      files > 1
        ? [done, msg`It is large, so it comes as ${files} files. Keep them all, and open them together.`]
        : done,
    partial: msg`The file holds only part of it, because the rest is erased or out of the game’s reach.`,
    failed: msg`No file was made, because what it should hold is erased or out of the game’s reach.`,
    locked: msg`No file was made. It takes the teacher’s PIN.`,
    canceled: msg`No file was made.`,
  }[outcome];
}

interface Props {
  make(): Promise<Made>;
  /** What to say once it is made. */
  done: Message;
  /** Does what must come first, and then goes on. */
  before?(goOn: () => void): void;
  onMade?(made: Made): void;
  main?: boolean;
  testId: string;
  children: ComponentChildren;
}

export function MakeFile({ make, done, before = (goOn) => goOn(), onMade, main, testId, children }: Props) {
  const result = useSignal<Text>('');
  const working = useSignal(false);
  const start = async () => {
    if (working.value) return;
    [working.value, result.value] = [true, ''];
    const made = await make();
    result.value = describe(made, done);
    onMade?.(made);
    working.value = false;
  };
  return (
    <>
      <Button
        icon="menu/backup"
        class={main ? 'bright' : ''}
        testId={testId}
        onPress={() => before(() => void start())}
      >
        {children}
      </Button>
      {(working.value || result.value) && (
        <p role="status" data-testid="file-made">
          {working.value ? t`Making the file…` : shown(result.value)}
        </p>
      )}
    </>
  );
}

/** Backs up one child, or with none everyone on the device. */
export function MakeBackup({ player, ...rest }: { player?: Player } & Pick<Props, 'main' | 'onMade'>) {
  return (
    <MakeFile
      make={() => makeBackup(player ?? null)}
      done={msg`The backup is made. Keep it somewhere safe.`}
      {...rest}
      testId="make-backup"
    >
      {player ? (
        <Rich text={msg`Back up <name/>`} parts={{ name: <bdi>{player.name}</bdi> }} />
      ) : (
        t`Back up everyone`
      )}
    </MakeFile>
  );
}
