import { t } from '@lingui/core/macro';
import { Notice } from '../../kit/notice';
import { QrCode } from '../../kit/qr-code';
import { Card } from '../card';
import { gameAddress, worksOnlyHere } from './address';
import './share-card.css';

export function ShareCard() {
  const address = gameAddress();
  return (
    <Card icon="menu/share" title={t`Share this game`}>
      <QrCode text={address} label={t`A QR code of this game’s address`} class="share-code" />
      <p class="share-address" data-testid="game-address">
        {address}
      </p>
      {worksOnlyHere() ? (
        <Notice>{t`This address works only on this device. To share the game, put it on a web server.`}</Notice>
      ) : (
        <p class="prose">{t`Scan it with each tablet’s camera. Saved games belong to this address, so always use the same one.`}</p>
      )}
    </Card>
  );
}
