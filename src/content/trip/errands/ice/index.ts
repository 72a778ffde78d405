import { msg, plural } from '@lingui/core/macro';
import type { Errand, Piece } from '../../../../rules/trip/errand';
import { YARD_TILES } from '../../../../rules/trip/yard';
import { SOUND_EFFECTS } from '../../../sound-effects';
import { PAW, pawAt } from '../../guide';
import { whereIs } from '../../where';
import { sortingFor, type Sorting } from './numbers';
import { allFrozen, layRink, slide, wayToFish, type Rink } from './rink';

const art = (name: string) => `errand-ice/${name}`;

interface Plan extends Rink {
  sorting?: Sorting;
}

const isFrozen = (frozen: number, nth: number) => Boolean(frozen & (1 << nth));

/** In the order of their tiles, which gives nothing away. */
const blocksIn = ({ fish, empty, sorting }: Plan, frozen: number) =>
  [
    ...fish.flatMap((at, nth) => (isFrozen(frozen, nth) ? [{ at, label: sorting?.fit[nth] }] : [])),
    ...empty.map((at, nth) => ({ at, label: sorting?.others[nth] })),
  ].sort((a, b) => a.at - b.at);

/** The state has a bit for each fish that is still frozen. */
export const ERRAND: Errand<Plan, number> = {
  name: msg`Slippery ice`,
  brief: msg`On ice you slide until something stops you. Bump the ice blocks to free the fish!`,
  icon: art('frozen'),
  sprites: [PAW, ...['frozen', 'block', 'fish', 'snowman'].map(art)],
  terrain: { water: '#c4ecfb', waterEdge: '#fff' },
  dressing: {
    token: art('fish'),
    lines: [
      msg`Every right answer thaws a fish.`,
      msg`Keep a cool head. Your paws already are.`,
      msg`Here is a question to break the ice.`,
    ],
  },

  lay(yard) {
    const { random, grade, paint, block, strew } = yard;
    const rink = layRink(yard);
    const ice = YARD_TILES.filter((at) => !rink.dry.includes(at));
    paint(ice, 'water', { open: true });
    for (const at of random.shuffle(ice).slice(0, 9)) strew(at, art('shine'));
    for (const at of rink.snowmen) block(at, art('snowman'));
    return { ...rink, sorting: sortingFor(grade, random) };
  },
  start: allFrozen,
  isDone: (_, frozen) => frozen === 0,

  step({ plan, state, mimi }, ahead, direction) {
    if (plan.dry.includes(ahead)) return undefined;
    const { path, bumps, frozen } = slide(plan, state, mimi, direction);
    const glide = {
      path,
      carried: true,
      aimed: true,
      sound: SOUND_EFFECTS[path.length ? 'whoosh' : 'knock'],
    };
    if (bumps === undefined) return glide;
    if (frozen === state) return { ...glide, burst: { sprite: 'shared/puff', at: bumps } };
    return {
      ...glide,
      state: frozen,
      meanwhile: state,
      sound: [
        ...glide.sound,
        ...SOUND_EFFECTS.item.map((beep) => ({ ...beep, at: beep.at + path.length / 10 })),
      ],
      burst: { sprite: 'shared/sparkle', at: bumps },
      say: frozen === 0 ? msg`All free! Claws out: now you can walk on the ice.` : undefined,
    };
  },
  hint: ({ plan, state, mimi }) => ({ moves: wayToFish(plan, state, mimi) }),

  task({ plan, state }) {
    const { length } = blocksIn(plan, state);
    return (
      plan.sorting?.task ?? msg`Slide into ${plural(length, { one: '# ice block', other: '# ice blocks' })}.`
    );
  },
  describe: ({ plan, state, mimi }) => [
    ...blocksIn(plan, state).map(({ at, label }) =>
      whereIs(label ? msg`Block ${label}` : msg`A frozen fish`, at, mimi),
    ),
    ...plan.snowmen.map((at) => whereIs(msg`A snowman`, at, mimi)),
  ],
  draw: ({ plan, state, leg }) => [
    ...pawAt(leg === 0 && state === allFrozen(plan) ? plan.fish[0] : undefined),
    ...blocksIn(plan, state).map(({ at, label }): Piece => ({
      key: `block ${at}`,
      sprite: art(label ? 'block' : 'frozen'),
      at,
      solid: true,
      label,
      labelAt: 0.3,
      size: label ? 1.2 : 1.05,
    })),
    ...plan.fish.flatMap((at, nth): Piece[] =>
      isFrozen(state, nth) ? [] : [{ key: `fish ${at}`, sprite: art('fish'), at, motion: 'hop' }],
    ),
  ],
};
