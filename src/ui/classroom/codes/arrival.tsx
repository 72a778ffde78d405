import type { Session } from '../../../app/session';
import { CATALOG } from '../../../content/adventure/catalog';
import { progressIn } from '../../../rules/adventure/progress';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Sprite } from '../../kit/sprite';
import { Stars } from '../../kit/stars';

/** What the child has, now that a travel code is entered. */
export function Arrival({ session, onClose }: { session: Session; onClose(): void }) {
  const slot = session.slot('adventure');
  if (slot.status !== 'ok') return null;
  const beaten = CATALOG.regions
    .map((region) => ({ ...region, ...progressIn(slot.save.state, region.id) }))
    .filter(({ normal }) => normal.bossBeaten);
  const actions = (
    <Button icon="menu/check" main testId="next" onPress={onClose}>
      OK
    </Button>
  );
  return (
    <Dialog title="Welcome back!" icon="shared/mimi-cheer" onClose={onClose} actions={actions}>
      <p class="prose" data-testid="arrival">
        Your adventure is on this tablet now. Press Continue to play on.
      </p>
      <ul class="arrival">
        {beaten.map(({ id, name, look, normal, hard }) => (
          <li key={id}>
            <Sprite name={look.badge} />
            <span>{name}</span>
            {hard.bossBeaten && <Sprite name="shared/sword" label="Hard Mode won" />}
            <Stars count={normal.stars} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
