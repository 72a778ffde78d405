import { classFile, opensAsTablet, pupil, signsIn } from '../../e2e/support/paired';
import { entersCorner } from '../../e2e/support/teacher';
import { someAnswer } from '../../src/testing/children';
import type { Tour } from './tour';

const NAMES = ['Aarav', 'Bea', 'Maximiliana Fernández', 'Noor', 'Theo', '小雨', 'Zoë', 'Kofi'];

/** The browser of the tours has no camera, so each page that needs one says so. */
export const camera: Tour = async (child, shoot) => {
  const answers = Array.from({ length: 450 }, (_, number) => someAnswer(number));
  const children = NAMES.map((name, at) =>
    pupil(1 + (at % 4), { name, cat: at + 1, answers: at ? [] : answers }),
  );
  const shows = async (control: string, awaited: string, stop: string) => {
    await child.press(control);
    await child.find(awaited).first().waitFor();
    await shoot(stop);
  };
  await opensAsTablet(child, 2, classFile(children, 4));
  await shoot('players-in-class');
  await shows('hand-in', 'stream', 'hand-in');
  await child.press('close');
  await shows('scan', 'camera-again', 'scan');
  await child.press('close');
  await signsIn(child, children[0]);
  await shoot('title-away');
  await shows('open-move', 'camera-again', 'move-here');
  await shows('move-other-way', 'stream', 'move-away');
  await child.press('close');

  await entersCorner(child);
  await shows('tab-collect', 'collected-tablet', 'collect');
  await shows('hand-out', 'stream', 'hand-out');
  await child.presses('close', 'tab-setup');
  await child.find('show-pairing').scrollIntoViewIfNeeded();
  await shoot('setup-tablets');
  await shows('open-homes', 'home-tablet', 'home-tablets');
  await child.press('close');
  await shows('show-pairing', 'pair-next', 'pairing-code');
};
