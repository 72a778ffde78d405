import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { recoverFromFailedLoad } from '../../../app/loading/reloads';
import { fetchSkills } from '../../../app/questions/when-loaded';
import { reportOn, skillsMissedIn } from '../../../app/reports/reports';
import type { ChildRecord, Period } from '../../../rules/reports/child-report';
import type { ClassReport } from '../../../rules/reports/class-report';

/** While the answers of other days are added up, the last report stays, and is `stale`. */
export function useReport(records: readonly ChildRecord[], period: Period) {
  const made = useSignal<{ report: ClassReport; period: Period } | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    void reportOn(records, period).then(async (report) => {
      await fetchSkills(skillsMissedIn(report)).catch(recoverFromFailedLoad);
      if (wanted) made.value = { report, period };
    });
    return () => void (wanted = false);
  }, [records, period]);
  return { report: made.value?.report, stale: made.value?.period !== period };
}
