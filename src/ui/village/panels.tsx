import { msg } from '@lingui/core/macro';
import type { FunctionComponent } from 'preact';
import type { Session } from '../../app/players/session';
import type { Visit } from '../../app/village/visit';
import type { Message } from '../../rules/words/text';
import { CatDialog } from './cat-dialog';
import { ShopDialog } from './shop-dialog';
import { KeepsakesDialog, TrophiesDialog } from './treasure-dialogs';

export interface PanelProps {
  session: Session;
  visit: Visit;
  onClose(): void;
}

interface Panel {
  Dialog: FunctionComponent<PanelProps>;
  /** Its `data-testid` is `open-` and the panel's key. */
  button?: { icon: string; name: Message };
}

/** The village's dialogs. Reaching a place or a friend opens the one whose key is `shop`, `friends` and so on. */
export const PANELS: Record<string, Panel> = {
  shop: { Dialog: ShopDialog, button: { icon: 'village/shop', name: msg`Shop` } },
  cat: { Dialog: CatDialog },
  keepsakes: { Dialog: KeepsakesDialog },
  trophies: { Dialog: TrophiesDialog },
};
