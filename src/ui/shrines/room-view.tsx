import { t } from '@lingui/core/macro';
import type { ComponentChildren, FunctionComponent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { shown, spoken } from '../../app/language/words';
import { overlayOpen } from '../../app/navigation/navigation';
import type { RoomPlay } from '../../app/shrines/room-play';
import { playSound } from '../../app/sound/sounds';
import { usingTouch } from '../../platform/input-kind';
import { pageVisible } from '../../platform/page';
import type { Text } from '../../rules/words/text';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import { useWindowEvent } from '../kit/hooks';
import { MathText } from '../questions/math-text';
import { GuidePaw } from './guide-paw';
import { Measured } from './measured';
import type { RoomProps } from './room-props';
import './room-view.css';
import { wordsFor } from './room-words';

interface Props {
  play: RoomPlay;
  Room: FunctionComponent<RoomProps>;
  /** A button that stands across from Undo. */
  aside?: ComponentChildren;
  /** The buttons once the run is over. */
  children: ComponentChildren;
}

/** Time enough to see where the paw has gone. */
const MIMI_THINKS_MS = 1100;

function useMimisMoves(play: RoomPlay): void {
  const step = play.planner === 'mimi' && pageVisible.value && play.step.value;
  useEffect(() => {
    if (!step) return;
    const move = () => {
      playSound('putDown');
      if (typeof step === 'object') play.press(step.piece);
      else void play.go();
    };
    const timer = setTimeout(move, MIMI_THINKS_MS);
    return () => clearTimeout(timer);
  }, [step]);
}

const state = (testId: string, text: Text) => (
  <p data-testid={testId} data-text={shown(text)}>
    {spoken(text)}
  </p>
);

function Equations({ play: { puzzle, deal, plan } }: { play: RoomPlay }) {
  return (
    <ul class="room-equations panel" data-testid="equations">
      {puzzle.equations(deal.room, plan.value).map((equation, at) => (
        <li key={at} style={{ animationDelay: `${0.1 + at * 0.25}s` }}>
          <MathText text={equation} />
        </li>
      ))}
    </ul>
  );
}

/** One room with Undo, Go, the paw and the closing equation. It fills its parent, and needs a new key for each room. */
export function RoomView({ play, Room, aside, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  const { puzzle, deal, planner } = play;
  const [phase, plan, run, step] = [play.phase.value, play.plan.value, play.run.value, play.step.value];
  const handsOn = phase === 'planning' && planner !== 'mimi';
  const result = phase === 'over' ? (run?.solved ? 'solved' : 'missed') : undefined;
  useMimisMoves(play);

  const thinking = phase === 'planning' && pageVisible.value && !overlayOpen.value;
  useEffect(() => (thinking ? play.clock.run(Infinity) : undefined), [thinking]);
  useEffect(() => {
    const first = ref.current?.querySelector<HTMLElement>('[data-piece]:enabled:not([tabindex="-1"])');
    if (!usingTouch.peek() && !overlayOpen.peek()) first?.focus({ preventScroll: true });
  }, []);
  useWindowEvent(
    'keydown',
    ({ key }) => key === 'Backspace' && handsOn && !overlayOpen.peek() && play.undo(),
  );

  const planned = puzzle.describePlan(deal.room, plan);
  useAnnouncement(wordsFor(play).map(spoken).join(' ') || null);
  useAnnouncement(phase === 'planning' ? spoken(planned) : null);

  return (
    <div
      ref={ref}
      class="room-view"
      data-testid="room"
      data-phase={phase}
      data-stored={run !== null}
      data-planner={planner}
      data-result={result}
    >
      <div class="unseen">
        {state('room-asks', puzzle.describeRoom(deal.room))}
        {state('room-plan', planned)}
      </div>
      <Measured name="room" class="room-box">
        {(box) => (
          <Room
            box={box}
            room={deal.room}
            plan={plan}
            onPress={handsOn ? (...pieces) => play.press(...pieces) : null}
            run={run}
            onPlayed={() => play.finish()}
          />
        )}
      </Measured>
      {result === 'solved' && <Equations play={play} />}
      {result ? (
        <div key="after" class="room-buttons">
          {children}
        </div>
      ) : (
        <div class="room-buttons">
          <Button
            icon="shrines/undo"
            label={t`Undo`}
            testId="undo"
            disabled={!handsOn || !play.canUndo.value}
            onPress={() => play.undo()}
          />
          <Button
            icon="menu/play"
            class="bright room-go"
            testId="go"
            disabled={!handsOn || !play.canGo.value}
            onPress={() => void play.go()}
          >{t`Go!`}</Button>
          {aside}
        </div>
      )}
      {step && <GuidePaw step={step} within={ref} />}
    </div>
  );
}
