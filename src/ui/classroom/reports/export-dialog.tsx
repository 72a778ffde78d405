import { msg, t } from '@lingui/core/macro';
import { useContext } from 'preact/hooks';
import { shown } from '../../../app/language/words';
import { exportSheet, type Exported, type Sheet } from '../../../app/reports/report-sheets';
import type { Message } from '../../../rules/words/text';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { gameWorkName } from '../../plans/wording';
import { InSample } from './parts';

const SHEETS: { sheet: Sheet; icon: string; name: Message }[] = [
  { sheet: 'skills', icon: 'shared/plant-mastered', name: msg`Skills and standards` },
  { sheet: 'mistakes', icon: 'shared/lightbulb', name: msg`Repeated mistakes` },
  { sheet: 'weeks', icon: 'menu/stats', name: msg`Week by week` },
  { sheet: 'assignments', icon: 'shared/target', name: msg`Assignments` },
];

export function ExportDialog({ report, onClose }: { report: Exported; onClose(): void }) {
  const isSample = useContext(InSample);
  return (
    <Dialog title={t`Export as CSV`} icon="classroom/spreadsheet" onClose={onClose}>
      <div class="stack">
        <p class="prose">{t`Each file opens in a spreadsheet, and covers the children and days that you chose.`}</p>
        {SHEETS.map(({ sheet, icon, name }) => (
          <Button
            key={sheet}
            icon={icon}
            testId={`export-${sheet}`}
            onPress={() => void exportSheet(sheet, { ...report, gameWorkName }, isSample)}
          >
            {shown(name)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
