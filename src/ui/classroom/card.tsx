import type { ComponentChildren } from 'preact';
import { Sprite } from '../kit/sprite';

export function Card({
  icon,
  title,
  children,
}: {
  icon: string;
  title: string;
  children: ComponentChildren;
}) {
  return (
    <section class="corner-card stack">
      <h2>
        <Sprite name={icon} /> {title}
      </h2>
      {children}
    </section>
  );
}
