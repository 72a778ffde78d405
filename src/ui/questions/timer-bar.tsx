import { msg } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Sprite } from '../kit/sprite';
import { useWords } from '../kit/use-words';
import './timer-bar.css';

const TICK_MS = 200;

interface Props {
  /** In milliseconds. A `countdown` of `null` never runs out. */
  timing: { leadIn: number; countdown: number | null; hidden?: boolean } | null;
  /** When the question went up, by `performance.now()`; `null` while no clock runs. */
  askedAt: number | null;
}

/** The countdown. It stands full through the lead-in, and stays where it was once the question is answered. */
export function TimerBar({ timing, askedAt }: Props) {
  const { leadIn = 0, countdown = null, hidden } = timing ?? {};
  const { shown } = useWords();
  const seconds = useSignal<number | null>(null);
  const reading = useSignal(false);
  const fill = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (askedAt === null || countdown === null) return;
    const sinceLeadIn = () => performance.now() - askedAt - leadIn;
    const tick = () => {
      reading.value = sinceLeadIn() < 0;
      seconds.value = Math.max(0, Math.ceil((countdown - Math.max(0, sinceLeadIn())) / 1000));
    };
    tick();
    const ticking = setInterval(tick, TICK_MS);
    for (const earlier of fill.current?.getAnimations() ?? []) earlier.cancel();
    const draining = fill.current?.animate(
      { transform: ['none', 'translateX(-100%)'] },
      { duration: countdown, delay: -sinceLeadIn(), fill: 'both' },
    );
    return () => {
      clearInterval(ticking);
      draining?.pause();
    };
  }, [askedAt, leadIn, countdown]);

  if (countdown === null || hidden) {
    return (
      <p class="timer quiet">
        <Sprite name={countdown ? 'shared/timer' : 'shared/no-timer'} />
        {countdown ? shown(msg`The timer is hidden!`) : shown(msg`Take your time.`)}
      </p>
    );
  }
  const left = seconds.value ?? countdown / 1000;
  return (
    <div
      class="timer"
      role="timer"
      aria-label={shown(msg`${left} seconds left`)}
      data-testid="timer"
      data-value={left}
    >
      <Sprite name={reading.value ? 'shared/book' : 'shared/timer'} />
      <div class="bar">
        <div ref={fill} class="bar-fill" />
      </div>
      <span class="timer-seconds">{left}</span>
    </div>
  );
}
