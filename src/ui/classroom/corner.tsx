import { t } from '@lingui/core/macro';
import { untracked } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { leaveCorner } from '../../app/classroom/visit';
import { keepTeacherLanguage } from '../../app/language/wanted';
import { isLocked } from '../../app/lock/lock';
import { Button } from '../kit/button';
import { useBack, useWindowEvent } from '../kit/hooks';
import { Sprite } from '../kit/sprite';
import { Tabs } from '../kit/tabs';
import { Toast } from '../kit/toast';
import { TopBar } from '../kit/top-bar';
import { loadKinds } from '../plans/kinds';
import './corner.css';
import { useDraft } from './drafts';
import { PAGES } from './pages';
import { AdultGate } from './pin/adult-gate';
import { RosterOffer } from './roster/roster-offer';

export { enterCorner } from '../../app/classroom/visit';

const pageWithWork = () => PAGES.findIndex((page) => page.hasUnsavedWork?.());

function Pages() {
  const open = useDraft('page', Math.max(0, untracked(pageWithWork)));
  const page = PAGES[open.value];
  useEffect(keepTeacherLanguage, []);
  useEffect(loadKinds, [page]);
  return (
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
    </div>
  );
}

export function Corner() {
  const leave = () => void leaveCorner();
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
      <TopBar start={heading} />
      {isLocked() ? (
        <div class="corner-gate panel">
          <AdultGate />
        </div>
      ) : (
        <Pages />
      )}
      <Toast />
    </div>
  );
}
