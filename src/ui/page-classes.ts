import { effect } from '@preact/signals';
import { guest } from '../app/players/current';
import { reducedMotion, settings } from '../app/players/preferences';
import { usingTouch } from '../platform/input-kind';
import type { Settings } from '../rules/players/player';

/** The classes that a child's supports put on the page, or on their side of it. */
export const supportClasses = (supports: Partial<Settings>) => ({
  'larger-text': supports.largerText,
  'wider-spacing': supports.widerSpacing,
  'high-contrast': supports.highContrast,
  'left-handed': supports.leftHanded,
});

/** Call this before the first render: a change of class has the whole page styled again. */
export function keepPageClasses(): void {
  effect(() => {
    const classes = {
      ...supportClasses(guest.value ? {} : settings.value),
      'reduced-motion': reducedMotion.value,
      'using-touch': usingTouch.value,
    };
    for (const [name, on] of Object.entries(classes)) document.documentElement.classList.toggle(name, !!on);
  });
}
