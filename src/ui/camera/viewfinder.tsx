import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Receiver, Refused } from '../../app/camera/receive';
import { shown } from '../../app/language/words';
import { watchForCodes, type CameraFault, type Facing } from '../../platform/camera/camera';
import { pageVisible } from '../../platform/page';
import type { Message } from '../../rules/words/text';
import { Button } from '../kit/button';
import { useLatest } from '../kit/hooks';
import { Notice } from '../kit/notice';
import { REFUSALS } from '../saves/problems';
import { NEEDS_HTTPS } from './stream';

const FAULTS: Record<CameraFault, Message> = {
  refused: msg`The camera is not allowed. An adult can allow it in the browser’s settings for this site.`,
  missing: msg`No camera was found. Backup files and the class file carry the same work.`,
  busy: msg`The camera would not start. Another app may be using it.`,
  'not-loaded': msg`Part of the game could not be loaded. Check the network, then try again.`,
};

const UNREADABLE = msg`Those codes could not be read, so nothing was changed.`;

const REASONS: Record<Refused, Message> = {
  ...REFUSALS,
  foreign: msg`Those codes are from another class, or were misread. Nothing was changed. If this goes on, pair the two devices under Setup.`,
  newer: msg`Those codes are from a newer version of the game. Connect to the network to update.`,
  'too-large': msg`Those codes hold more than a backup may, so nothing was changed.`,
  damaged: UNREADABLE,
  empty: UNREADABLE,
  'hand-in': msg`That is a hand-in. Show it to the teacher’s Collect page.`,
  'hand-out': msg`That is a hand-out. Read it with Scan, on a tablet’s first screen.`,
  move: msg`That is a child’s move. Read it with Scan, on a tablet’s first screen.`,
};

/** The camera is on while this shows, and the page does. */
export function Viewfinder({ onCode }: { onCode(code: Uint8Array): unknown }) {
  const video = useRef<HTMLVideoElement>(null);
  const fault = useSignal<CameraFault | null>(null);
  const facing = useSignal<Facing>('environment');
  const latest = useLatest(onCode);
  const isOn = pageVisible.value && !fault.value;
  useEffect(() => {
    if (!isOn || !video.current) return;
    return watchForCodes(
      video.current,
      facing.value,
      (code) => latest.current(code),
      (why) => (fault.value = why),
    );
  }, [isOn, facing.value]);

  if (!isSecureContext) return <Notice>{shown(NEEDS_HTTPS)}</Notice>;
  if (fault.value)
    return (
      <div class="stack">
        <Notice>{shown(FAULTS[fault.value])}</Notice>
        <Button
          icon="menu/history"
          testId="camera-again"
          onPress={() => (fault.value = null)}
        >{t`Try again`}</Button>
      </div>
    );
  const flip = () => (facing.value = facing.value === 'user' ? 'environment' : 'user');
  return (
    <div class="viewfinder">
      <video ref={video} autoplay muted playsinline aria-hidden="true" data-testid="viewfinder" />
      <Button icon="menu/camera" label={t`Use the other camera`} testId="flip-camera" onPress={flip} />
    </div>
  );
}

/** A viewfinder, how much has come, and why anything was refused. */
export function Scanner({ receiver: { take, share, refused } }: { receiver: Receiver }) {
  return (
    <div class="stack">
      <Viewfinder onCode={take} />
      <progress class="camera-progress" value={share.value} aria-label={t`How much has come`} />
      {refused.value && <Notice>{shown(REASONS[refused.value])}</Notice>}
    </div>
  );
}
