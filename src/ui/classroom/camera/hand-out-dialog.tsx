import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { handOut } from '../../../app/camera/send';
import type { SchoolClass } from '../../../rules/camera/classes';
import { secondsFor } from '../../../rules/camera/fountain';
import { Stream, useMade } from '../../camera/stream';
import { Dialog } from '../../kit/dialog';
import { Toggle } from '../../kit/toggle';

/** A hand-out tells the time, so one that stays up is made again. Checks are frequent, because a laptop may sleep. */
const FRESH = { forMs: 30 * 60_000, checkedEveryMs: 1000 };

export function HandOutDialog({
  to,
  asksForGaps,
  onClose,
}: {
  to: SchoolClass;
  asksForGaps: boolean;
  onClose(): void;
}) {
  const packsToo = useSignal(false);
  const madeAt = useSignal(Date.now());
  useEffect(() => {
    const check = () => Math.abs(Date.now() - madeAt.peek()) > FRESH.forMs && (madeAt.value = Date.now());
    const timer = setInterval(check, FRESH.checkedEveryMs);
    return () => clearInterval(timer);
  }, []);
  const made = useMade(() => handOut(to), [madeAt.value]);
  const { plain, withPacks } = (made !== 'failed' && made) || {};
  const stream = (packsToo.value && withPacks) || plain;
  const [seconds, longer] = [secondsFor(plain?.[0]?.length ?? 0), secondsFor(withPacks?.[0]?.length ?? 0)];

  return (
    <Dialog title={t`Hand out`} icon="menu/code" class="camera-dialog" onClose={onClose}>
      <Stream streams={made === 'failed' ? made : (stream ?? null)}>
        <p class="prose">{t`On each tablet’s first screen, tap Scan and point it at this code.`}</p>
        <p class="prose quiet">
          {asksForGaps
            ? t`It tells the tablet what has arrived. Its next Hand in then holds just what is missing.`
            : t`It carries the roster, the plan, the settings, today’s date and what has arrived.`}
        </p>
        {plain && !packsToo.value && (
          <p data-testid="hand-out-time">{t`It takes about ${plural(seconds, { one: '# second', other: '# seconds' })}.`}</p>
        )}
        {withPacks && (
          <Toggle
            icon="shared/book"
            label={t`With the packs, in about ${plural(longer, { one: '# second', other: '# seconds' })}`}
            testId="hand-out-packs"
            on={packsToo.value}
            onChange={(on) => (packsToo.value = on)}
          />
        )}
      </Stream>
    </Dialog>
  );
}
