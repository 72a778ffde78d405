import '../../src/ui/base.css';
import { signal } from '@preact/signals';
import { render } from 'preact';
import { needWords } from '../../src/app/language/language';
import { domainsOf } from '../../src/app/questions/domains';
import { Turn } from '../../src/app/questions/turn';
import { SKILLS } from '../../src/content/skills';
import { loadSheet } from '../../src/platform/sprites';
import { kindViews } from '../../src/ui/questions/kind-view';
import { PLACES } from './places';
import type { Screen } from './screens';

type Place = keyof typeof PLACES;

const ready = Promise.all([
  import('../../src/ui/questions/kinds').then(({ VIEWS }) => (kindViews.value = VIEWS)),
  needWords('later', domainsOf(SKILLS)),
  ...['menu', 'shared'].map(loadSheet),
  ...[500, 600].map((weight) => document.fonts.load(`${weight} 1em Fredoka`)),
]);

const nextFrame = () => new Promise(requestAnimationFrame);
const nextStep = () => document.querySelector<HTMLElement>('[data-testid=next-step]');

let shown = 0;

async function show({ place, ...screen }: Screen & { place: Place }): Promise<void> {
  await ready;
  const turn = new Turn(screen.question, { live: signal(true), commit: () => false }, { unlocked: true });
  const View = PLACES[place];
  render(<View key={shown++} {...screen} turn={turn} />, document.querySelector('main') as Element);
  // A lesson shows its last step in the place of an explanation.
  for (; screen.miss !== undefined && nextStep(); await nextFrame()) nextStep()?.click();
  // A toy measures its box in one frame, and draws in the next.
  await nextFrame();
  await nextFrame();
}

Object.assign(window, { show });
