import { msg } from '@lingui/core/macro';
import type { FunctionComponent } from 'preact';
import type { Session } from '../../app/players/session';
import type { Visit } from '../../app/village/visit';
import type { Message } from '../../rules/words/text';
import { CatDialog } from './cat-dialog';
import { FriendsDialog } from './friends-dialog';
import { ShopDialog } from './shop-dialog';
import { KeepsakesDialog, TrophiesDialog } from './treasure-dialogs';
import { WardrobeDialog } from './wardrobe-dialog';

export interface PanelProps {
  session: Session;
  visit: Visit;
  onClose(): void;
}

export interface Row {
  Dialog: FunctionComponent<PanelProps>;
  /** Its `data-testid` is `open-` and the panel's key. */
  button?: { icon: string; name: Message };
}

/** The village's dialogs. Reaching a place or a friend opens the one whose key is `shop`, `friends` and so on. */
export const PANELS = {
  shop: { Dialog: ShopDialog, button: { icon: 'village/shop', name: msg`Shop` } },
  wardrobe: { Dialog: WardrobeDialog, button: { icon: 'wardrobe/wizard-hat', name: msg`Dress up` } },
  friends: { Dialog: FriendsDialog, button: { icon: 'shared/friend', name: msg`Friends` } },
  cat: { Dialog: CatDialog },
  keepsakes: { Dialog: KeepsakesDialog },
  trophies: { Dialog: TrophiesDialog },
} satisfies Record<string, Row>;
