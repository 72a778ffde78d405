import type { FunctionComponent } from 'preact';
import { BackupsPage } from './backups/backups-page';
import { ReportsPage } from './reports/reports-page';

export interface CornerPage {
  /** Its tab's `data-testid` is `tab-` and this name in lower case. */
  name: string;
  icon: string;
  /** Reads storage itself. */
  Page: FunctionComponent;
}

/** In the order of their tabs. */
export const PAGES: readonly CornerPage[] = [
  // What is used daily comes first.
  { name: 'Reports', icon: 'menu/stats', Page: ReportsPage },
  { name: 'Backups', icon: 'menu/backup', Page: BackupsPage },
];
