import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../kit/button';
import { useBack } from '../../kit/hooks';
import { Notice } from '../../kit/notice';
import { Rich } from '../../kit/rich';
import { Toggle } from '../../kit/toggle';
import { useDraft } from '../drafts';
import { Gradually, printWhole } from '../reports/gradually';
import './print-page.css';
import { makePrintout, type Order, type Printout } from './printout';

/** Short enough to read off a sheet. */
const newSeed = () => 1000 + Math.floor(Math.random() * 9000);

function Warnings({ whole, unknown }: Printout) {
  const names = unknown.map(({ id, name }, at) => [at > 0 && ', ', <bdi key={id}>{name}</bdi>]);
  return (
    <>
      {!whole && (
        <Notice>{t`Some players or answers could not be read, so these pages leave them out.`}</Notice>
      )}
      {unknown.length > 0 && (
        <p class="prose" data-testid="print-unknown">
          <Rich
            text={msg`Apart from any check-ups, Sprints and quizzes, this device has no answers from <names/>, so their pages cannot show their own work.`}
            parts={{ names }}
          />
        </p>
      )}
    </>
  );
}

/** The pages as they will print. `order` is read once. */
export function Preview({ order, title, onBack }: { order: Order; title: string; onBack(): void }) {
  const seed = useDraft('print seed', newSeed());
  const printout = useSignal<Printout | 'making' | 'failed'>('making');
  const inColor = useSignal(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const isMade = typeof printout.value === 'object';
  useBack(onBack);
  useLayoutEffect(() => {
    if (isMade) heading.current?.parentElement?.scrollIntoView();
  }, [isMade]);
  useLayoutEffect(() => heading.current?.focus(), []);
  useEffect(() => {
    let wanted = true;
    printout.value = 'making';
    void makePrintout(order, seed.value)
      .catch(() => 'failed' as const)
      .then((made) => wanted && (printout.value = made));
    return () => void (wanted = false);
  }, [seed.value]);

  const made = printout.value;
  return (
    <>
      <div class="stack print-tools">
        <div class="row">
          <Button icon="menu/back" label={t`Back`} testId="leave-preview" onPress={onBack} />
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          {order.kind === 'cards' || order.kind === 'certificates' ? (
            <Toggle
              icon="shared/contrast"
              label={t`In color`}
              testId="print-color"
              on={inColor.value}
              onChange={(on) => (inColor.value = on)}
            />
          ) : (
            <Button icon="menu/history" testId="new-numbers" onPress={() => (seed.value = newSeed())}>
              {t`New numbers`}
            </Button>
          )}
          <Button
            icon="classroom/printer"
            class="bright"
            disabled={!isMade}
            testId="print-pages"
            onPress={() => void printWhole()}
          >{t`Print`}</Button>
        </div>
        {made === 'making' && <p role="status">{t`Making the pages…`}</p>}
        {made === 'failed' && (
          <Notice>{t`The pages could not be made. Check the connection, close the game’s other tabs, and try again.`}</Notice>
        )}
        {typeof made === 'object' && <Warnings {...made} />}
      </div>
      {typeof made === 'object' && (
        <div class={`paper-pile ${inColor.value ? 'in-color' : ''}`} data-testid="printout">
          <Gradually atOnce={1}>{made.pages}</Gradually>
        </div>
      )}
    </>
  );
}
