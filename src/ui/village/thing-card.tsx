import type { ComponentChildren } from 'preact';
import { shown } from '../../app/language/words';
import { playSound } from '../../app/sound/sounds';
import type { Thing } from '../../rules/village/thing';
import { Sprite } from '../kit/sprite';

interface Props {
  thing: Thing;
  class?: string;
  onPress(): void;
  children: ComponentChildren;
}

export function ThingCard({ thing, class: extra = '', onPress, children }: Props) {
  const press = () => {
    playSound('tap');
    onPress();
  };
  return (
    <button
      type="button"
      class={`button thing-card ${extra}`}
      data-testid={`thing-${thing.id}`}
      onClick={press}
    >
      <Sprite name={thing.sprite} class="thing-picture" />
      <span>{shown(thing.name)}</span> {children}
    </button>
  );
}
