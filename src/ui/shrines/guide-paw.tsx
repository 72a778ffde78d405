import { t } from '@lingui/core/macro';
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Step } from '../../rules/shrines/guide';
import { useAnnouncement } from '../kit/announcer';
import { PointingPaw } from '../kit/pointing-paw';

interface Props {
  step: Step;
  /** The room and its buttons. */
  within: RefObject<HTMLElement | null>;
}

/** A piece may slide, and the screen may turn. */
const LOOKS_AGAIN_MS = 200;

const selectorOf = (step: Step) =>
  typeof step === 'string' ? `[data-testid=${step}]` : `[data-piece="${step.piece}"]`;

function placeOf(selector: string, within: HTMLElement | null) {
  const target = within?.querySelector(selector);
  if (!within || !target) return null;
  const [box, around] = [target.getBoundingClientRect(), within.getBoundingClientRect()];
  const [x, y, width, height] = [box.x - around.x, box.y - around.y, box.width, box.height].map(Math.round);
  const name = target.getAttribute('aria-label') ?? target.textContent;
  return {
    name,
    style: `--below:${Math.round(around.height) - (y ?? 0)}px;width:${width}px;height:${height}px;transform:translate(${x}px,${y}px)`,
  };
}

/** Rings the next thing to press, and names it to a screen reader. */
export function GuidePaw({ step, within }: Props) {
  const selector = selectorOf(step);
  const [place, setPlace] = useState<ReturnType<typeof placeOf>>(null);
  useLayoutEffect(() => {
    const look = () => {
      const now = placeOf(selector, within.current);
      setPlace((before) => (before?.style === now?.style ? before : now));
    };
    look();
    const timer = setInterval(look, LOOKS_AGAIN_MS);
    return () => clearInterval(timer);
  }, [selector]);
  const name = place?.name;
  useAnnouncement(name ? t`The paw points here: ${name}` : null);
  return (
    place && (
      <div class="guide-paw" style={place.style} data-testid="guide" data-target={selector}>
        <PointingPaw motion="tap" />
      </div>
    )
  );
}
