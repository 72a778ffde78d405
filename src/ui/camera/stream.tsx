import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Streams } from '../../app/camera/send';
import { shown } from '../../app/language/words';
import { codePicture } from '../../platform/camera/draw-code';
import { FRAME_MS, LONGEST_STREAM_BYTES } from '../../rules/camera/fountain';
import { framesOf } from '../../rules/camera/parts';
import { Notice } from '../kit/notice';
import { STORAGE_PROBLEMS } from '../saves/problems';
import './camera.css';

export const NEEDS_HTTPS = msg`This works only where the game’s address begins with https. Use backup files and the class file instead.`;

/** What `make` gives, once it has. It runs again when `inputs` change. */
export function useMade<T>(make: () => Promise<T> | null, inputs: unknown[]): T | 'failed' | null {
  const made = useSignal<T | 'failed' | null>(null);
  useEffect(() => {
    let isWanted = true;
    made.value = null;
    void make()
      ?.catch(() => 'failed' as const)
      .then((result) => isWanted && (made.value = result));
    return () => void (isWanted = false);
  }, inputs);
  return made.value;
}

function Codes({ streams, olderFirst }: { streams: Streams; olderFirst?: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const frames = framesOf(streams, olderFirst);
    let timer: number;
    // Each wait begins once a code is drawn, so a late one never shortens the next.
    const show = () => {
      const { width, height, data } = codePicture(frames.next().value);
      const context = canvas.current && Object.assign(canvas.current, { width, height }).getContext('2d');
      context?.putImageData(new ImageData(data, width), 0, 0);
      timer = window.setTimeout(show, FRAME_MS);
    };
    show();
    return () => clearTimeout(timer);
  }, [streams, olderFirst]);
  return <canvas ref={canvas} role="img" aria-label={t`Changing QR codes`} data-testid="stream" />;
}

interface Props {
  streams: Streams | 'failed' | null;
  olderFirst?: boolean;
  /** What stands beside the codes. */
  children?: ComponentChildren;
}

/** For a dialog of the class `camera-dialog`. */
export function Stream({ streams, olderFirst, children }: Props) {
  if (!isSecureContext) return <Notice>{shown(NEEDS_HTTPS)}</Notice>;
  if (streams === 'failed') return <Notice>{shown(STORAGE_PROBLEMS.unavailable)}</Notice>;
  const fits = streams?.every(({ length }) => length <= LONGEST_STREAM_BYTES);
  return (
    <div class="camera-sides">
      <div class="camera-square">
        {fits === false && <Notice>{t`This is too much for a camera. Use a file instead.`}</Notice>}
        {fits && streams && <Codes streams={streams} olderFirst={olderFirst} />}
      </div>
      <div class="stack">{children}</div>
    </div>
  );
}
