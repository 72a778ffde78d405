import { msg, plural } from '@lingui/core/macro';
import type { Errand, Piece } from '../../../../rules/trip/errand';
import { STEPS } from '../../../../rules/walking/tile-map';
import { math } from '../../../../rules/words/math';
import { SOUND_EFFECTS } from '../../../sound-effects';
import { lowestTerms } from '../../parts';
import { PAW, pawAt } from '../../guide';
import { whereIs } from '../../where';
import { layGarden, raysIn, unlitIn, type Garden } from './light';

const art = (name: string) => `errand-lanterns/${name}`;

interface Plan extends Garden {
  rising: boolean[];
  /** How a share of the lamp's light is written. With no prism there is nothing to write. */
  written?: 'wholes' | 'fractions' | 'decimals' | 'percents';
  brightness: number;
}

/** Whether each mirror rises to the right. */
type State = readonly boolean[];

const WRITTEN = [undefined, 'wholes', 'wholes', 'fractions', 'fractions', 'decimals', 'percents'] as const;

const amount = ({ written, brightness }: Plan, share: number) =>
  written &&
  {
    wholes: math`${brightness * share}`,
    fractions: lowestTerms(4 * share, 4),
    decimals: math`${share}`,
    percents: math`${100 * share}%`,
  }[written];

const unlit = (plan: Plan, state: State) => unlitIn(plan, raysIn(plan, state));

const wrongMirror = ({ mirrors }: Plan, state: State) =>
  mirrors.find(({ rises }, nth) => rises === !state[nth])?.at;

export const ERRAND: Errand<Plan, State> = {
  name: msg`Lanterns in the dark`,
  brief: msg`Bump a mirror to turn it. Steer the light to every lantern!`,
  icon: art('lit'),
  sprites: [PAW, ...['lit', 'unlit', 'lamp', 'mirror', 'prism', 'across', 'along'].map(art)],
  dressing: {
    token: art('lit'),
    lines: [
      msg`Every right answer lights a lantern.`,
      msg`A bright idea would help us see.`,
      msg`The moths have come to watch you shine.`,
    ],
  },

  lay(yard) {
    const { random, grade } = yard;
    const garden = layGarden(yard);
    const written = garden.prisms.length > 0 ? WRITTEN[grade < 7 ? grade : random.int(4, 6)] : undefined;
    return { ...garden, written, brightness: 4 * random.int(1, grade < 2 ? 3 : 12) };
  },
  start: ({ rising }) => rising,
  isDone: (plan, state) => unlit(plan, state).length === 0,

  step({ plan, state }, ahead) {
    if (plan.prisms.includes(ahead))
      return { sound: SOUND_EFFECTS.shimmer, say: msg`A crystal splits the light in half.` };
    if (plan.lanterns.some(({ at }) => at === ahead) || ahead === plan.lamp)
      return { say: msg`Bump a mirror to turn it.` };
    if (!plan.mirrors.some(({ at }) => at === ahead)) return undefined;
    const turned = state.map((rises, nth) => rises !== (plan.mirrors[nth]?.at === ahead));
    const left = unlit(plan, turned);
    const lit = unlit(plan, state).find((one) => !left.includes(one));
    return {
      state: turned,
      deliberate: true,
      sound: lit ? SOUND_EFFECTS.higher : SOUND_EFFECTS.pickUp,
      burst: { sprite: lit ? 'shared/star' : 'shared/sparkle', at: lit?.at ?? ahead },
    };
  },
  hint: ({ plan, state }) => ({ to: wrongMirror(plan, state) }),

  task({ plan, state }) {
    const { length } = unlit(plan, state);
    return msg`Turn the mirrors to light ${plural(length, { one: '# lantern', other: '# lanterns' })}.`;
  },
  describe({ plan, state, mimi }) {
    const rays = raysIn(plan, state);
    return [
      ...plan.mirrors.map(({ at }) =>
        whereIs(rays.some((ray) => ray.at === at) ? msg`A mirror in the light` : msg`A mirror`, at, mimi),
      ),
      ...unlitIn(plan, rays).map(({ at }) => whereIs(msg`A dark lantern`, at, mimi)),
    ];
  },
  draw({ plan, state, leg }) {
    const rays = raysIn(plan, state);
    const dark = unlitIn(plan, rays);
    const standing = (name: string, at: number, more?: Partial<Piece>): Piece => ({
      key: `${at}`,
      sprite: art(name),
      at,
      solid: true,
      target: true,
      ...more,
    });
    return [
      ...rays.map(({ at, direction, share }, nth): Piece => {
        const { x, y } = STEPS[direction];
        const sprite = art(x ? 'across' : 'along');
        return {
          key: `${nth} ${at} ${direction} ${share}`,
          sprite,
          at,
          shift: [-x / 2, -y / 2 - 0.2],
          flat: true,
        };
      }),
      ...pawAt(leg === 0 && dark.length > 0 ? wrongMirror(plan, state) : undefined),
      standing('lamp', plan.lamp, { label: amount(plan, 1) }),
      ...plan.prisms.map((at) => standing('prism', at, { motion: 'bob' })),
      ...plan.mirrors.map(({ at }, nth) =>
        standing('mirror', at, {
          mirrored: !state[nth],
        }),
      ),
      ...plan.lanterns.map((one) =>
        standing(dark.includes(one) ? 'unlit' : 'lit', one.at, { label: amount(plan, one.share) }),
      ),
    ];
  },
  lights({ plan, state, leg }) {
    const rays = raysIn(plan, state);
    const dark = unlitIn(plan, rays);
    if (dark.length === 0) return undefined;
    return [
      { at: plan.lamp, radius: 1.3 },
      ...pawAt(leg === 0 ? wrongMirror(plan, state) : undefined).map(({ at }) => ({ at, radius: 1.7 })),
      ...rays.map(({ at }) => ({ at, radius: 0.7 })),
      ...[...plan.mirrors.map(({ at }) => at), ...plan.prisms].map((at) => ({ at, radius: 0.5 })),
      ...plan.lanterns.map((one) => ({ at: one.at, radius: dark.includes(one) ? 0.55 : 1.8 })),
    ];
  },
};
