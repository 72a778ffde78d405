import { t } from '@lingui/core/macro';
import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { overlayOpen } from '../../app/navigation/navigation';
import { joystickFrame } from '../../app/navigation/stage-link';
import { settings } from '../../app/players/preferences';
import { usingTouch } from '../../platform/input-kind';
import { pageVisible } from '../../platform/page';
import type { Direction } from '../../rules/walking/tile-map';
import { Button } from '../kit/button';
import { useWindowEvent } from '../kit/hooks';
import { PointingPaw } from '../kit/pointing-paw';
import { useFrame } from '../kit/use-frame';
import './controls.css';
import { useKeys } from './use-keys';

/** A `Walk`, or whatever else the keys steer. */
interface Steered {
  events: { listen(hear: (event: { type: string }) => void): () => void };
  steer(by: 'keys', direction: Direction | null): void;
  act(): void;
  letGo(): void;
}

interface Props {
  walk: Steered;
  /** What the action button shows. It is lit where it has a `kind` of thing to work on. */
  action: { icon: string; word: string; kind?: string };
  teaching?: boolean;
  /** The buttons over the action button. */
  children: ComponentChildren;
}

/** The place that the stage draws the joystick in. It moves with the left-handed setting. */
function JoystickPlace({ teaching }: Pick<Props, 'teaching'>) {
  return (
    <div
      ref={useFrame(joystickFrame)}
      class="joystick"
      data-testid="joystick"
      data-left-handed={settings.value.leftHanded}
    >
      {teaching && <PointingPaw motion="push" />}
    </div>
  );
}

/** The keys, the joystick and the action button, which all let go when a dialog opens or the page is left. */
export function WalkControls({ walk, action, teaching, children }: Props) {
  const forgetKeys = useKeys({ steer: (direction) => walk.steer('keys', direction), act: () => walk.act() });
  useEffect(() => walk.events.listen(({ type }) => type === 'let-go' && forgetKeys()), [walk]);
  useWindowEvent('blur', () => walk.letGo());
  useSignalEffect(
    () => void ((overlayOpen.value || !pageVisible.value) && queueMicrotask(() => walk.letGo())),
  );

  return (
    <div class="explore-controls">
      {usingTouch.value ? <JoystickPlace teaching={teaching} /> : <span />}
      <div class="explore-buttons">
        {children}
        <Button
          icon={action.icon}
          class={`tile action ${action.kind ? `lit by-${action.kind}` : ''}`}
          instant
          repeats
          testId="action"
          onPress={() => walk.act()}
        >
          {action.word}
          {!usingTouch.value && <kbd>{t`Space`}</kbd>}
        </Button>
      </div>
    </div>
  );
}
