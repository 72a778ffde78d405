import { useSignal } from '@preact/signals';
import type { Session } from '../../../app/session';
import { CATALOG } from '../../../content/adventure/catalog';
import { progressIn } from '../../../rules/adventure/progress';
import { travelCode } from '../../../rules/classroom/codes/codes';
import { packLuggage } from '../../../rules/classroom/luggage';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Sprite } from '../../kit/sprite';
import { Stars } from '../../kit/stars';
import { CodeText } from './code-text';

/** On the world map. */
export function TravelTicket({ session }: { session: Session }) {
  const open = useSignal(false);
  const slot = session.slot('adventure');
  if (slot.status !== 'ok') return null;
  const code = travelCode(packLuggage(slot.save.state, session.learner.value.ability, CATALOG));
  return (
    <>
      <Button
        icon="shared/ticket"
        class="travel-ticket"
        testId="open-travel-code"
        onPress={() => (open.value = true)}
      >
        <span class="travel-ticket-name">Travel code </span>
        <CodeText code={code} testId="travel-code" />
      </Button>
      {open.value && (
        <Dialog title="Travel code" icon="shared/ticket" onClose={() => (open.value = false)}>
          <p class="big-code">
            <CodeText code={code} testId="big-travel-code" />
          </p>
          <p class="prose">
            Write it down when you stop playing. On another tablet, press Enter code and type it. Your bosses,
            stars and level come with you!
          </p>
        </Dialog>
      )}
    </>
  );
}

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
