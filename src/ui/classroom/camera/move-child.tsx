import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { isInClass } from '../../../app/camera/tablet';
import { unsavedSessionOf } from '../../../app/players/current';
import { Session } from '../../../app/players/session';
import type { Player } from '../../../rules/players/player';
import { MoveOut } from '../../camera/move-out';
import { Stream, useMade } from '../../camera/stream';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';

function MoveDialog({ player, onClose }: { player: Player; onClose(): void }) {
  const opened = useMade(async () => unsavedSessionOf(player) ?? Session.open(player), []);
  return (
    <Dialog title={<bdi>{player.name}</bdi>} icon={player} class="camera-dialog" onClose={onClose}>
      {opened instanceof Session ? <MoveOut session={opened} /> : <Stream streams={opened} />}
    </Dialog>
  );
}

/** A teacher moves a child from this device, as the child could. */
export function MoveChild({ player }: { player: Player }) {
  const isOpen = useSignal(false);
  if (!isInClass()) return null;
  return (
    <>
      <Button
        icon="menu/code"
        testId="roster-move"
        onPress={() => (isOpen.value = true)}
      >{t`Move to another tablet`}</Button>
      {isOpen.value && <MoveDialog player={player} onClose={() => (isOpen.value = false)} />}
    </>
  );
}
