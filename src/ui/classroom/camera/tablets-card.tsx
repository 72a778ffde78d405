import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { childrenIn, nameClass, readyClass, setHome, setTabletNumber } from '../../../app/camera/classes';
import { tabletNumber } from '../../../app/camera/tablet';
import { namesApart } from '../../../app/classroom/names';
import { MOST_TABLETS, type SchoolClass } from '../../../rules/camera/classes';
import { homeOf } from '../../../rules/camera/homes';
import { useClass } from '../../camera/class-picker';
import { NumberField } from '../../camera/number-field';
import { Button } from '../../kit/button';
import { Cat } from '../../kit/cat';
import { Dialog } from '../../kit/dialog';
import { Card } from '../card';
import { useChange } from '../roster/use-change';
import './collect.css';
import { PairDialog, PairingCodeDialog } from './pairing';

function HomesDialog({ of, onClose }: { of: SchoolClass; onClose(): void }) {
  const { make, notice } = useChange();
  const children = childrenIn(of);
  const names = namesApart(children);
  return (
    <Dialog title={t`Home tablets`} icon="classroom/tablets" class="wide" onClose={onClose}>
      <p class="prose">{t`A child’s card comes first on their home tablet. A change here does not carry their village over. Move does that.`}</p>
      {notice}
      <div class="tablet-homes">
        {children.map((player) => (
          <NumberField
            key={player.id}
            label={
              <>
                <Cat look={player} /> <bdi>{names.get(player.id)}</bdi>
              </>
            }
            value={homeOf(player) ?? 0}
            most={of.tablets}
            testId="home-tablet"
            onChange={(home) => make(() => setHome(player, home || null))}
          />
        ))}
      </div>
    </Dialog>
  );
}

export function TabletsCard() {
  const { chosen, picker } = useClass();
  const open = useSignal<'homes' | 'code' | 'scan' | null>(null);
  const close = () => (open.value = null);
  const { make, notice } = useChange();
  const show = (dialog: 'homes' | 'code') =>
    make(() => readyClass(chosen?.id).finally(() => (open.value = dialog)));

  return (
    <Card icon="classroom/tablets" title={t`Tablets`}>
      <p class="prose">{t`Put a number on each tablet. Every child gets a home tablet, which keeps their village.`}</p>
      {picker}
      {notice}
      <NumberField
        label={t`Tablets in the class`}
        value={chosen?.tablets ?? 0}
        most={MOST_TABLETS}
        testId="tablet-count"
        onChange={(count) => make(() => readyClass(chosen?.id, count))}
      />
      <NumberField
        label={t`This device’s number`}
        value={tabletNumber.value ?? 0}
        most={chosen?.tablets || MOST_TABLETS}
        testId="tablet-number"
        onChange={(number) => setTabletNumber(number || null)}
      />
      {chosen && (
        <label class="tablet-field">
          <span>{t`The class’s name`}</span>
          <input
            autocomplete="off"
            maxLength={30}
            data-testid="class-name"
            defaultValue={chosen.name}
            key={chosen.id}
            onChange={({ currentTarget: { value } }) => make(() => nameClass(chosen, value))}
          />
        </label>
      )}
      {Boolean(chosen?.tablets) && (
        <Button
          icon="menu/players"
          testId="open-homes"
          onPress={() => show('homes')}
        >{t`Home tablets`}</Button>
      )}
      <p class="prose">{t`Only devices that are paired, or have the class file, can read each other’s codes.`}</p>
      <div class="row">
        <Button
          icon="menu/code"
          testId="show-pairing"
          onPress={() => show('code')}
        >{t`Show the pairing code`}</Button>
        <Button
          icon="menu/camera"
          testId="scan-pairing"
          onPress={() => (open.value = 'scan')}
        >{t`Scan a pairing code`}</Button>
      </div>
      {open.value === 'homes' && chosen && <HomesDialog of={chosen} onClose={close} />}
      {open.value === 'code' && chosen && <PairingCodeDialog of={chosen} onClose={close} />}
      {open.value === 'scan' && <PairDialog onClose={close} />}
    </Card>
  );
}
