import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { shown } from '../../../app/language/words';
import type { RegionProgress } from '../../../rules/adventure/adventure';
import { bossResult } from '../../../rules/adventure/progress';
import type { Message } from '../../../rules/words/text';
import { useFocus } from '../../kit/hooks';
import { Illustration } from '../../kit/illustration';
import { Sprite } from '../../kit/sprite';
import { Stars } from '../../kit/stars';

export interface StopLook {
  testId: string;
  name: Message;
  picture: string;
  badges?: ComponentChildren;
  locked?: boolean;
  /** The one to go to next. */
  main?: boolean;
}

export function Results({ normal, hard }: RegionProgress) {
  return (
    <>
      {bossResult(normal) === 'skipped' ? (
        <span class="stop-skipped">{t({ message: 'Skipped', context: 'a region' })}</span>
      ) : (
        <Stars count={normal.stars} />
      )}
      {hard.bossBeaten && <Sprite name="shared/sword" label={t`Hard Mode won`} />}
    </>
  );
}

export function StopButton({
  stop,
  place,
  onPress,
}: {
  stop: StopLook;
  place?: Record<string, string>;
  onPress(): void;
}) {
  return (
    <button
      ref={useFocus<HTMLButtonElement>(Boolean(stop.main))}
      type="button"
      class={`stop ${stop.locked ? 'locked' : ''} ${stop.main ? 'next' : ''}`}
      style={place}
      data-testid={stop.testId}
      onClick={onPress}
    >
      <Illustration name={stop.picture} class="stop-picture" />
      <span class="stop-name">{shown(stop.name)}</span>
      <span class="stop-badges">
        {stop.locked ? <Sprite name="shared/lock" label={t`Locked`} /> : stop.badges}
      </span>
    </button>
  );
}
