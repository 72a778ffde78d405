import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { pairingCode, pairingIn, pairWith } from '../../../app/camera/classes';
import { tabletNumber } from '../../../app/camera/tablet';
import { playSound } from '../../../app/sound/sounds';
import type { SchoolClass } from '../../../rules/camera/classes';
import { Viewfinder } from '../../camera/viewfinder';
import { NumberField } from '../../camera/number-field';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { QrCode } from '../../kit/qr-code';
import { toast } from '../../kit/toast';
import { useChange } from '../roster/use-change';

export function PairingCodeDialog({ of, onClose }: { of: SchoolClass; onClose(): void }) {
  const number = useSignal(Math.min(1, of.tablets));
  return (
    <Dialog title={t`Pairing code`} icon="menu/code" onClose={onClose}>
      <p class="prose">{t`On the tablet, open Teachers, Setup, and tap Scan a pairing code. This code is the class’s key, so do not project it.`}</p>
      <QrCode text={pairingCode(of, number.value)} label={t`Pairing code`} class="pairing-code" />
      {of.tablets > 0 && (
        <div class="row middle">
          <NumberField
            label={t`It becomes tablet`}
            value={number.value}
            most={of.tablets}
            testId="pair-as"
            onChange={(value) => (number.value = value)}
          />
          <Button
            icon="menu/next"
            testId="pair-next"
            disabled={number.value >= of.tablets}
            onPress={() => number.value++}
          >
            {t`Next tablet`}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

export function PairDialog({ onClose }: { onClose(): void }) {
  const { make, notice } = useChange(() => {
    const number = tabletNumber.peek();
    playSound('streak');
    toast('menu/check', number ? t`Paired as tablet ${number}` : t`Paired`);
    onClose();
  });
  const read = (code: Uint8Array) => {
    const pairing = pairingIn(code);
    if (pairing) make(() => pairWith(pairing));
  };
  return (
    <Dialog title={t`Scan a pairing code`} icon="menu/camera" onClose={onClose}>
      <p class="prose">{t`On your own device, open Setup and tap Show the pairing code.`}</p>
      <Viewfinder onCode={read} />
      {notice}
    </Dialog>
  );
}
