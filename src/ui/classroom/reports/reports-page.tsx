import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useContext, useEffect, useMemo, useRef } from 'preact/hooks';
import { readClass, type ClassRecords } from '../../../app/reports/reports';
import { Button } from '../../kit/button';
import { useBack } from '../../kit/hooks';
import { Notice } from '../../kit/notice';
import { Rich } from '../../kit/rich';
import { useDraft } from '../drafts';
import { FirstDay } from '../first-day';
import { ChildView } from './child-view';
import { ClassView } from './class-view';
import { ExportDialog } from './export-dialog';
import { Gradually, printWhole } from './gradually';
import { InSample, OpenChild } from './parts';
import { periodOf, PeriodPicker, type Days } from './period-picker';
import { useReport } from './use-report';
import './reports.css';
import './charts.css';
import './print.css';

// What to show, where it is not one child's id.
const WHOLE_CLASS = 'whole class';
const EACH_CHILD = 'each child';

function BackToClass({ onPress }: { onPress(): void }) {
  useBack(onPress);
  return <Button icon="menu/players" label={t`Back to the class`} testId="back-to-class" onPress={onPress} />;
}

const AddingUp = () => <p role="status">{t`Adding up the answers…`}</p>;

function Reports({ records, whole }: ClassRecords) {
  const days = useDraft<Days>('report days', 'all');
  const period = useMemo(() => periodOf(days.value), [days.value]);
  const who = useDraft('report on', WHOLE_CLASS);
  const exporting = useSignal(false);
  const page = useRef<HTMLDivElement>(null);
  const { report, stale } = useReport(records, period);
  if (!report) return <AddingUp />;
  const one = report.children.find(({ player }) => player.id === who.value);
  const shown = one ? [one] : report.children;

  // The pressed control is about to go, so the focus and the view move to the new report's top.
  const open = (id: string) => {
    who.value = id;
    requestAnimationFrame(() => {
      page.current?.querySelector('h2')?.focus({ preventScroll: true });
      page.current?.closest('.screen')?.scrollTo(0, 0);
    });
  };

  return (
    <div ref={page} class={`stack reports ${who.value === EACH_CHILD ? 'page-each' : ''}`} aria-busy={stale}>
      <div class="row report-tools">
        {who.value !== WHOLE_CLASS && <BackToClass onPress={() => open(WHOLE_CLASS)} />}
        <select
          class="corner-field"
          aria-label={t`Who to report on`}
          data-testid="report-who"
          value={who.value}
          onChange={({ currentTarget }) => (who.value = currentTarget.value)}
        >
          <option value={WHOLE_CLASS}>{t`Whole class`}</option>
          <option value={EACH_CHILD}>{t`A page a child`}</option>
          {records.map(({ player }) => (
            <option key={player.id} value={player.id}>
              {player.name}
            </option>
          ))}
        </select>
        <PeriodPicker days={days.value} onPick={(picked) => (days.value = picked)} />
        <Button
          icon="classroom/printer"
          disabled={stale}
          testId="print-report"
          onPress={() => void printWhole()}
        >{t`Print`}</Button>
        <Button
          icon="classroom/spreadsheet"
          disabled={stale}
          testId="export-report"
          onPress={() => (exporting.value = true)}
        >{t`Export`}</Button>
      </div>
      {!whole && (
        <Notice>{t`Some players or answers could not be read, so they are not in this report.`}</Notice>
      )}
      {period.from > period.to && <Notice>{t`The first date is after the last one.`}</Notice>}
      <OpenChild.Provider value={open}>
        {who.value === WHOLE_CLASS ? (
          <ClassView report={report} />
        ) : (
          <Gradually key={one ? who.value : report} atOnce={1}>
            {shown.map((child) => (
              <ChildView key={child.player.id} report={child} goals={report.goals} />
            ))}
          </Gradually>
        )}
      </OpenChild.Provider>
      {exporting.value && (
        <ExportDialog report={{ ...report, children: shown }} onClose={() => (exporting.value = false)} />
      )}
    </div>
  );
}

const readSample = () => import('../../../app/reports/sample').then(({ sampleClass }) => sampleClass());

function Class({ offer }: { offer: ComponentChildren }) {
  const isSample = useContext(InSample);
  const stored = useSignal<ClassRecords | 'reading' | 'failed'>('reading');
  useEffect(() => {
    (isSample ? readSample : readClass)().then(
      (read) => (stored.value = read),
      () => (stored.value = 'failed'),
    );
  }, []);

  if (stored.value === 'reading') return <AddingUp />;
  if (stored.value === 'failed') {
    return (
      <Notice>
        {isSample
          ? t`The sample class could not be loaded. Check the connection, and try again.`
          : t`The answers on this device could not be read. Close the game’s other tabs, and try again.`}
      </Notice>
    );
  }
  return (
    <>
      {stored.value.records.length === 0 && stored.value.whole ? (
        <>
          <h2>{t`Your first day`}</h2>
          <FirstDay />
        </>
      ) : (
        <Reports {...stored.value} />
      )}
      {offer}
    </>
  );
}

export function ReportsPage() {
  const sample = useDraft('sample class', false);
  const show = (isSample: boolean) => {
    sample.value = isSample;
    // The pressed button is about to go.
    document.querySelector<HTMLElement>('[role=tab][aria-selected=true]')?.focus();
  };
  const offer = (
    <div class="report-foot">
      <Button
        icon="shared/mimi"
        testId="open-sample"
        onPress={() => show(true)}
      >{t`See a sample class`}</Button>
    </div>
  );
  return (
    <InSample.Provider value={sample.value}>
      {sample.value && (
        <div class="row sample-banner" data-testid="sample-banner">
          <p class="prose" role="status">
            <Rich
              text={msg`<b>This is a sample class.</b> Its cats are made up, and nothing about them is saved.`}
            />
          </p>
          <Button
            icon="menu/close"
            main
            testId="close-sample"
            onPress={() => show(false)}
          >{t`Close the sample`}</Button>
        </div>
      )}
      <Class key={sample.value} offer={!sample.value && offer} />
    </InSample.Provider>
  );
}
