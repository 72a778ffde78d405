import { batch, signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { enterWhenLoaded } from '../app/arrival';
import { rememberWayBack } from '../app/navigation';
import type { Session } from '../app/session';

/** A part of the game besides the adventure. Its code loads when it is first opened. */
export interface Mode {
  /** Sets `screen` to one of its own. */
  enter(session: Session): void;
  Screens: FunctionComponent<{ session: Session }>;
}

export interface Doorway {
  name: string;
  icon: string;
  testId: string;
  load(): Promise<Mode>;
}

export const CASTLE: Doorway = {
  name: 'Number Castle',
  icon: 'shared/genie-lamp',
  testId: 'play-castle',
  load: () => import('./castle/mode'),
};

export const DEFENSE: readonly Doorway[] = [
  {
    name: 'Arcade Mode',
    icon: 'shared/arcade',
    testId: 'play-arcade',
    load: async () => (await import('./defense/mode')).defenseMode('arcade'),
  },
  {
    name: 'Learning Mode',
    icon: 'shared/learning',
    testId: 'play-learning',
    load: async () => (await import('./defense/mode')).defenseMode('learning'),
  },
];

export const DOORWAYS: readonly Doorway[] = [
  ...DEFENSE,
  CASTLE,
  {
    name: 'My skills',
    icon: 'shared/plant-mastered',
    testId: 'play-practice',
    load: () => import('./practice/mode'),
  },
];

/** The mode that was opened last. */
export const mode = signal<Mode | null>(null);

export function openMode({ load }: Pick<Doorway, 'load'>, session: Session): void {
  const enter = (loaded: Mode) =>
    batch(() => {
      rememberWayBack();
      mode.value = loaded;
      loaded.enter(session);
    });
  enterWhenLoaded(load(), enter);
}
