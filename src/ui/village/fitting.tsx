import type { ComponentChildren } from 'preact';
import './fitting.css';

interface Props {
  picture: ComponentChildren;
  about: ComponentChildren;
  /** The cards to choose from. The last element scrolls. */
  children: ComponentChildren;
}

/** A close look at the chosen one, which stays in view while the cards scroll. */
export function Fitting({ picture, about, children }: Props) {
  return (
    <div class="fitting">
      <div class="fitting-cards">{children}</div>
      <div class="fitting-chosen" data-testid="chosen">
        {picture}
        <div class="fitting-about">{about}</div>
      </div>
    </div>
  );
}
