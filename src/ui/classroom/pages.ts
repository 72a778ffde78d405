import { msg } from '@lingui/core/macro';
import type { FunctionComponent } from 'preact';
import type { Message } from '../../rules/words/text';
import { AssignmentsPage } from './assignments/assignments-page';
import { BackupsPage } from './backups/backups-page';
import { CollectPage } from './camera/collect-page';
import { PacksPage } from './packs/packs-page';
import { hasUnsavedWork } from './packs/work';
import { PlanPage } from './plans/plan-page';
import { PrintPage } from './print/print-page';
import { ReportsPage } from './reports/reports-page';
import { RosterPage } from './roster/roster-page';
import { SetupPage } from './setup/setup-page';

export interface CornerPage {
  /** Its tab's `data-testid` is `tab-` and its English name in lower case. */
  name: Message;
  icon: string;
  /** Reads storage itself. */
  Page: FunctionComponent;
  /** While this is true, the corner opens at this page, and closing the browser's tab asks first. */
  hasUnsavedWork?(): boolean;
}

/** In the order of their tabs. */
export const PAGES: readonly CornerPage[] = [
  // What is used daily comes first.
  { name: msg`Reports`, icon: 'menu/stats', Page: ReportsPage },
  { name: msg`Plan`, icon: 'shared/signpost', Page: PlanPage },
  { name: msg`Collect`, icon: 'menu/camera', Page: CollectPage },
  { name: msg`Assignments`, icon: 'shared/target', Page: AssignmentsPage },
  { name: msg`Print`, icon: 'classroom/printer', Page: PrintPage },
  { name: msg`Roster`, icon: 'menu/players', Page: RosterPage },
  { name: msg`Packs`, icon: 'shared/book', Page: PacksPage, hasUnsavedWork },
  { name: msg`Backups`, icon: 'menu/backup', Page: BackupsPage },
  { name: msg`Setup`, icon: 'classroom/tablets', Page: SetupPage },
];
