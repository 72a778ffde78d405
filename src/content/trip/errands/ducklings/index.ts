import { msg, plural } from '@lingui/core/macro';
import type { Errand } from '../../../../rules/trip/errand';
import { stepsApart, tileAt } from '../../../../rules/trip/yard';
import { lowest } from '../../../../rules/walking/tile-map';
import { SOUND_EFFECTS } from '../../../sound-effects';
import { whereIs } from '../../where';

const DUCKLING = 'errand-ducklings/duckling';

interface Plan {
  ducklings: number[];
}

interface State {
  waiting: number[];
}

export const ERRAND: Errand<Plan, State> = {
  name: msg`Lost ducklings`,
  brief: msg`The ducklings have wandered off! Walk up to each one, and it will follow you.`,
  icon: DUCKLING,
  sprites: [DUCKLING],
  dressing: {
    token: DUCKLING,
    lines: [msg`The ducklings are watching. Show them how!`, msg`Every right answer gets a happy quack.`],
  },

  lay({ random, paint, block }) {
    const [x, y] = [random.int(3, 4), random.int(2, 3)];
    paint([tileAt(x, y), tileAt(x + 1, y), tileAt(x, y + 1), tileAt(x + 1, y + 1)], 'water');
    block(tileAt(random.int(1, 7), random.pick([0, 6])));
    return { ducklings: [tileAt(random.int(1, 7), 1), tileAt(random.int(1, 7), 5)] };
  },
  start: ({ ducklings }) => ({ waiting: ducklings }),
  isDone: (_, { waiting }) => waiting.length === 0,

  step({ state: { waiting } }, ahead) {
    if (!waiting.includes(ahead)) return undefined;
    return {
      state: { waiting: waiting.filter((tile) => tile !== ahead) },
      path: [ahead],
      sound: SOUND_EFFECTS.pop,
      burst: { sprite: 'shared/heart', at: ahead },
    };
  },
  hint: ({ state, mimi }) => ({ to: lowest(state.waiting, (tile) => stepsApart(tile, mimi)) }),

  task: ({
    state: {
      waiting: { length },
    },
  }) => msg`Find ${plural(length, { one: '# duckling', other: '# ducklings' })}.`,
  describe: ({ state, mimi }) => state.waiting.map((tile) => whereIs(msg`A duckling`, tile, mimi)),
  draw: ({ state }) =>
    state.waiting.map((at) => ({ key: `duckling ${at}`, sprite: DUCKLING, at, motion: 'hop' })),
  followers: ({ ducklings }, { waiting }) => ducklings.slice(waiting.length).map(() => DUCKLING),
};
