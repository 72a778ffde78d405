import type { FunctionComponent } from 'preact';
import { AssignmentsPage } from './assignments/assignments-page';
import { BackupsPage } from './backups/backups-page';
import { PacksPage } from './packs/packs-page';
import { hasUnsavedWork } from './packs/work';
import { ReportsPage } from './reports/reports-page';
import { RosterPage } from './roster/roster-page';
import { SetupPage } from './setup/setup-page';

export interface CornerPage {
  /** Its tab's `data-testid` is `tab-` and this name in lower case. */
  name: string;
  icon: string;
  /** Reads storage itself. */
  Page: FunctionComponent;
  /** While this is true, the corner opens at this page, and closing the browser's tab asks first. */
  hasUnsavedWork?(): boolean;
}

/** In the order of their tabs. */
export const PAGES: readonly CornerPage[] = [
  // What is used daily comes first.
  { name: 'Reports', icon: 'menu/stats', Page: ReportsPage },
  { name: 'Assignments', icon: 'shared/target', Page: AssignmentsPage },
  { name: 'Roster', icon: 'menu/players', Page: RosterPage },
  { name: 'Packs', icon: 'shared/book', Page: PacksPage, hasUnsavedWork },
  { name: 'Backups', icon: 'menu/backup', Page: BackupsPage },
  { name: 'Setup', icon: 'classroom/tablets', Page: SetupPage },
];
