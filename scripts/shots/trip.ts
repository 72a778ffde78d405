import { readdirSync } from 'node:fs';
import { Tripper } from '../../e2e/support/tripper';
import { WILDS } from '../../src/content/trip/wilds';
import { someGoal } from '../../src/testing/children';
import { someToday } from '../../src/testing/trips';
import type { Tour } from './tour';

/** So much time has gone that each stop is as short as can be. */
const LATE = { askedMs: 1e6 };

const trip: Tour = async (child, shoot) => {
  const tripper = new Tripper(child);
  const today = someToday({
    ...LATE,
    stage: 'opening',
    stops: ['lesson', 'battle', 'room', 'visitor', 'finale'],
  });
  await child.returns({
    today,
    settings: { answers: 'choice', pace: 'no-timer' },
    edits: [someGoal({ target: 50 })],
  });
  await shoot('title-today');
  await child.press('play-today');
  await tripper.comesTo('opening');
  await shoot('trip-opening');
  await child.press('next');
  await shoot('trip-map');
  await child.press('pause');
  await shoot('trip-paused');
  await child.press('resume');
  await tripper.walksToStop();
  await shoot('trip-lesson');
  await child.press('skip');
  await tripper.answers('right');
  await shoot('trip-questions');
  await tripper.finishesStop();
  await tripper.walksToStop();
  await tripper.comesTo('battle');
  await shoot('trip-battle');
};

const tripEnd: Tour = async (child, shoot) => {
  const tripper = new Tripper(child);
  const today = someToday({
    ...LATE,
    region: 'desert-dunes',
    seed: 7,
    leg: 1,
    stops: ['lesson', 'finale'],
    asked: 20,
  });
  await child.returns({ today, settings: { answers: 'choice', pace: 'no-timer' } });
  await child.press('play-today');
  await tripper.comesTo('walking');
  await child.presses('pause', 'go-to-secret');
  await child.find('speech').waitFor();
  await shoot('trip-secret');
  await child.press('next');
  await shoot('trip-secret-found');
  await tripper.walksToStop();
  await tripper.finishesStop();
  await tripper.comesTo('ending');
  await shoot('trip-ending');
};

const tripRoom: Tour = async (child, shoot) => {
  await child.returns({ today: someToday({ leg: 3, room: { tried: 0, done: false } }) });
  await child.press('play-today');
  await child.find('room').waitFor();
  await shoot('trip-room');
};

const errand =
  (id: string, place: number): Tour =>
  async (child, shoot) => {
    const [tripper, regions] = [new Tripper(child), Object.keys(WILDS)];
    await child.returns({
      today: someToday({ errand: id, leg: 2, region: regions[(place + 1) % regions.length] }),
    });
    await child.press('play-today');
    await tripper.comesTo('walking');
    await child.press('go-to');
    await tripper.standsStill();
    await shoot(`errand-${id}`);
  };

const ERRANDS = readdirSync('src/content/trip/errands', { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
);

export const TRIP_TOURS = {
  trip,
  tripEnd,
  tripRoom,
  ...Object.fromEntries(ERRANDS.map(({ name }, place) => [`errand-${name}`, errand(name, place)])),
};
