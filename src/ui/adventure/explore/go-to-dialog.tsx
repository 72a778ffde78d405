import { msg, t } from '@lingui/core/macro';
import { shown } from '../../../app/language/words';
import type { Walk } from '../../../app/walking/walk';
import type { Destination } from '../../../rules/walking/go-to';
import type { Message } from '../../../rules/words/text';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';

const DESTINATIONS: readonly { id: Destination; icon: string; name: Message }[] = [
  { id: 'enemy', icon: 'shared/enemy', name: msg`A battle` },
  { id: 'friend', icon: 'shared/friend', name: msg`A friend` },
  { id: 'door', icon: 'shared/door', name: msg`The door` },
  { id: 'shrine', icon: 'shared/shrine', name: msg`The shrine` },
];

export function GoToDialog({
  walk,
  onChoose,
  onClose,
}: {
  walk: Walk;
  onChoose(destination: Destination): void;
  onClose(): void;
}) {
  const { wanderers, map } = walk.world;
  const possible = DESTINATIONS.filter(
    ({ id }) => (id !== 'enemy' || wanderers.length > 0) && (id !== 'shrine' || map.shrine),
  );
  return (
    <Dialog title={t`Go to`} icon="shared/signpost" onClose={onClose}>
      <div class="tile-row two-by-two">
        {possible.map(({ id, icon, name }) => (
          <Button key={id} icon={icon} class="tile" testId={`go-to-${id}`} onPress={() => onChoose(id)}>
            {shown(name)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
