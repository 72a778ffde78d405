import type { ComponentChildren } from 'preact';
import { MuteButton } from './mute-button';
import './top-bar.css';

/** A menu's top edge. Mute is always in its right corner. */
export function TopBar({ start, children }: { start?: ComponentChildren; children?: ComponentChildren }) {
  return (
    <div class="top-bar">
      <div class="top-bar-start">{start}</div>
      {children}
      <MuteButton />
    </div>
  );
}
