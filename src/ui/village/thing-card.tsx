import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { shown } from '../../app/language/words';
import { playSound } from '../../app/sound/sounds';
import type { Thing } from '../../rules/village/thing';
import { Sprite } from '../kit/sprite';

interface Props {
  thing: Pick<Thing, 'id' | 'name' | 'sprite'>;
  /** In place of its sprite. */
  picture?: ComponentChildren;
  pressed?: boolean;
  class?: string;
  onPress(): void;
  children: ComponentChildren;
}

export function ThingCard({ thing, picture, pressed, class: extra = '', onPress, children }: Props) {
  const press = () => {
    playSound('tap');
    onPress();
  };
  return (
    <button
      type="button"
      class={`button thing-card ${extra}`}
      data-testid={`thing-${thing.id}`}
      aria-pressed={pressed}
      onClick={press}
    >
      {picture ?? <Sprite name={thing.sprite} class="thing-picture" />}
      <span>{shown(thing.name)}</span> {children}
    </button>
  );
}

/** What a card says in place of a price. */
export function Mark({ icon, children }: { icon: string; children: ComponentChildren }) {
  return (
    <span class="shells">
      <Sprite name={icon} />
      {children}
    </span>
  );
}

export function ShellsMissing({ price, shells }: { price: number; shells: number }) {
  const missing = price - shells;
  if (missing <= 0) return null;
  return (
    <>
      <progress value={shells} max={price} aria-hidden />
      <p data-testid="shells-missing" data-value={missing}>
        {t`You need ${plural(missing, { one: '# more shell', other: '# more shells' })}.`}
      </p>
    </>
  );
}
