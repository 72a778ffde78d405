import { computed, effect, signal } from '@preact/signals';
import { isTyping } from '../../platform/input-kind';
import { screen } from './screen';
import type { Screen } from './screens';

export { screen, type Screen };

const MENUS: readonly Screen[] = ['players', 'title', 'world-map'];
export const onMenu = computed(() => MENUS.includes(screen.value));

/** How many presses are waiting for the code of the screen that they lead to. */
export const entering = signal(0);

let wayBack: Screen = 'title';

/** A game can be entered from the title, the world map or a region, and is left the way that it was entered. */
export function rememberWayBack(): void {
  const from = screen.peek();
  wayBack = from === 'world-map' || from === 'explore' ? from : 'title';
}

export function leaveGame(): void {
  screen.value = wayBack;
}

interface BackStep {
  goBack(): void;
  overlay: boolean;
}

const backSteps = signal<readonly BackStep[]>([]);

export const overlayOpen = computed(() => backSteps.value.some(({ overlay }) => overlay));

/** Says what Esc and Android's Back do, until the returned function is called. The top overlay comes first. */
export function onBack(step: BackStep): () => void {
  backSteps.value = [...backSteps.peek(), step];
  return () => (backSteps.value = backSteps.peek().filter((other) => other !== step));
}

function goBack(): void {
  const steps = backSteps.value;
  (steps.filter(({ overlay }) => overlay).pop() ?? steps.at(-1))?.goBack();
}

/** While there is somewhere to go back to, one extra history entry stands ready to catch the Back button. */
export function catchBackButton(): void {
  const arm = () => {
    if (backSteps.value.length > 0 && history.state !== 'in-game') history.pushState('in-game', '');
  };
  effect(arm);
  addEventListener('popstate', () => {
    goBack();
    arm();
  });
  addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || (event.isComposing && isTyping(event.target))) return;
    event.preventDefault();
    if (!event.repeat) goBack();
  });
}
