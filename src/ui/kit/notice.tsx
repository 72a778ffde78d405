import type { ComponentChildren } from 'preact';
import './notice.css';
import { Sprite } from './sprite';

/** A problem, in words, where it happened. */
export function Notice({ children }: { children: ComponentChildren }) {
  return (
    <p class="notice" role="alert">
      <Sprite name="menu/warning" />
      <span>{children}</span>
    </p>
  );
}
