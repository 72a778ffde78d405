import { t } from '@lingui/core/macro';
import { untracked, useSignal, type Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { leaveCorner } from '../../app/classroom/visit';
import { keepTeacherLanguage } from '../../app/language/wanted';
import { isLocked } from '../../app/lock/lock';
import { keyOf } from '../../rules/words/key';
import type { Message } from '../../rules/words/text';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useBack, useWindowEvent } from '../kit/hooks';
import { Sprite } from '../kit/sprite';
import { Tabs } from '../kit/tabs';
import { Toast } from '../kit/toast';
import { TopBar } from '../kit/top-bar';
import { loadKinds } from '../plans/kinds';
import './corner.css';
import { useDraft } from './drafts';
import { FirstDay, OpenPage } from './first-day';
import { PAGES } from './pages';
import { AdultGate } from './pin/adult-gate';
import { RosterOffer } from './roster/roster-offer';

export { enterCorner } from '../../app/classroom/visit';

const pageWithWork = () => PAGES.findIndex((page) => page.hasUnsavedWork?.());

function Pages({ guiding }: { guiding: Signal<boolean> }) {
  const open = useDraft('page', Math.max(0, untracked(pageWithWork)));
  const page = PAGES[open.value];
  useEffect(keepTeacherLanguage, []);
  useEffect(loadKinds, [page]);
  const openPage = (wanted: Message) => {
    guiding.value = false;
    open.value = PAGES.findIndex(({ name }) => keyOf(name) === keyOf(wanted));
  };
  return (
    <OpenPage.Provider value={openPage}>
      <div class="corner-pages">
        <RosterOffer />
        <Tabs
          label={t`Pages`}
          names={PAGES.map(({ name }) => name)}
          icons={PAGES.map(({ icon }) => icon)}
          open={open.value}
          onOpen={(index) => (open.value = index)}
        >
          <div class="corner-page panel stack">{page && <page.Page />}</div>
        </Tabs>
        {guiding.value && (
          <Dialog
            title={t`Your first day`}
            icon="shared/lightbulb"
            class="wide"
            onClose={() => (guiding.value = false)}
          >
            <FirstDay />
          </Dialog>
        )}
      </div>
    </OpenPage.Provider>
  );
}

export function Corner() {
  const leave = () => void leaveCorner();
  const guiding = useSignal(false);
  useBack(leave);
  useWindowEvent('beforeunload', (event) => pageWithWork() >= 0 && event.preventDefault());
  const heading = (
    <>
      <Button icon="menu/back" label={t`Back to the game`} testId="leave-teacher" onPress={leave} />
      <Sprite name="menu/apple" class="corner-apple" />
      <h1>{t`Teacher’s corner`}</h1>
    </>
  );
  return (
    <div class="screen backed-bar corner">
      <TopBar start={heading}>
        {!isLocked() && (
          <Button
            icon="shared/lightbulb"
            label={t`Your first day`}
            testId="open-guide"
            onPress={() => (guiding.value = true)}
          />
        )}
      </TopBar>
      {isLocked() ? (
        <div class="corner-gate panel">
          <AdultGate />
        </div>
      ) : (
        <Pages guiding={guiding} />
      )}
      <Toast />
    </div>
  );
}
