import { t } from '@lingui/core/macro';
import { cameraDialog, isInClass, tabletNumber } from '../../app/camera/tablet';
import type { Session } from '../../app/players/session';
import { homeElsewhere } from '../../rules/camera/homes';
import { Button } from '../kit/button';

export function MoveButton({ session }: { session: Session }) {
  const home = homeElsewhere(session.player.value, tabletNumber.value);
  return (
    isInClass() && (
      <Button
        icon={home ? 'menu/camera' : 'menu/code'}
        testId="open-move"
        onPress={() => (cameraDialog.value = 'move')}
      >
        {home ? t`Move from tablet ${home}` : t({ message: 'Move', context: 'to another tablet' })}
      </Button>
    )
  );
}
