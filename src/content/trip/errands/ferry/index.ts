import { msg } from '@lingui/core/macro';
import { range } from '../../../../rules/questions/whole-numbers';
import type { Change, Errand, Piece } from '../../../../rules/trip/errand';
import { stepsApart, tileAt } from '../../../../rules/trip/yard';
import { lowest } from '../../../../rules/walking/tile-map';
import { math } from '../../../../rules/words/math';
import { SOUND_EFFECTS } from '../../../sound-effects';
import { lowestTerms } from '../../parts';
import { PAW, pawAt } from '../../guide';
import { whereIs } from '../../where';
import { board, EMPTY, isReady, loadOf, loadsFrom, tiltOf, weighFriends, type Baskets } from './balance';

const art = (name: string) => `errand-ferry/${name}`;
/** From the lightest to the heaviest. */
const ANIMALS = ['chick', 'frog', 'bunny', 'piglet', 'bear'].map(art);
const RIVER = [4, 5, 6, 7];
const CROSSING = RIVER.map((x) => tileAt(x, 3));
const [NEAR, FAR] = [tileAt(4, 3), tileAt(7, 3)];
const LANDING = [2, 4, 1, 5, 0, 6].map((y) => tileAt(8, y));
/** What one unit of weight may be worth, by grade. */
const UNITS = [
  [1],
  [1],
  [1],
  [1, 5, 10],
  [25, 50, 1 / 8],
  [0.1, 1 / 8, 0.5],
  [0.25, 0.2, 1 / 12],
  [1, 1, 0.5],
];

interface Plan {
  weights: number[];
  unit: number;
  spots: number[];
}

interface State {
  baskets: Baskets;
  over: readonly number[];
  boat: number;
}

const written = ({ unit }: Plan, weight: number) =>
  unit === 1 / 8 || unit === 1 / 12 ? lowestTerms(weight, Math.round(1 / unit)) : math`${weight * unit}`;

const waitingIn = ({ weights }: Plan, { baskets, over }: State) =>
  range(0, weights.length - 1).filter((nth) => ![...baskets.flat(), ...over].includes(nth));

const unload = (state: State): Change<State> => ({
  state: { ...state, baskets: EMPTY },
  sound: SOUND_EFFECTS.lower,
});

function row(plan: Plan, state: State): Change<State> {
  const ride = { carried: true, aimed: true, tileMs: 300, sound: SOUND_EFFECTS.whoosh };
  if (state.boat === FAR)
    return { ...ride, state: { ...state, boat: NEAR }, path: CROSSING.slice(0, -1).reverse(), tileMs: 180 };
  if (!isReady(plan.weights, state.baskets))
    return { ...ride, sound: SOUND_EFFECTS.knock, say: msg`The ferry needs the same weight on both sides.` };
  return {
    ...ride,
    path: CROSSING.slice(1),
    meanwhile: { ...state, boat: FAR },
    state: { baskets: EMPTY, over: [...state.over, ...state.baskets.flat()], boat: FAR },
    burst: { sprite: 'shared/heart', at: FAR + 1 },
  };
}

export const ERRAND: Errand<Plan, State> = {
  name: msg`The wobbly ferry`,
  brief: msg`Bring friends aboard until both sides weigh the same. Then hop on and row!`,
  icon: art('boat'),
  sprites: [PAW, ...ANIMALS, ...['balloon', 'boat', 'level', 'tipped', 'basket', 'pad'].map(art)],
  dressing: {
    token: art('frog'),
    lines: [
      msg`Every right answer brings a friend ashore.`,
      msg`Tickets, please! An answer will do.`,
      msg`Take your time. Nobody is rocking the boat.`,
    ],
  },

  lay({ random, grade, leg, river, paint }) {
    river(RIVER);
    paint(
      [0, 1, 2, 3].map((x) => tileAt(x, 3)),
      'path',
    );
    // Clear of the path, the baskets and the joystick, and they fence in no tile.
    const spots = [tileAt(0, 1), tileAt(1, 2), tileAt(2, 1), tileAt(1, 4), tileAt(2, 5), tileAt(3, 6)];
    return {
      weights: weighFriends(grade, leg, random),
      unit: random.pick(UNITS[grade] ?? []),
      spots: random.shuffle(spots),
    };
  },
  start: () => ({ baskets: EMPTY, over: [], boat: NEAR }),
  isDone: ({ weights }, { over }) => over.length === weights.length,

  step({ plan, state, mimi }, ahead) {
    if (mimi === state.boat && CROSSING.includes(ahead)) return row(plan, state);
    const friend = waitingIn(plan, state).find((nth) => plan.spots[nth] === ahead);
    if (friend === undefined) return undefined;
    if (isReady(plan.weights, state.baskets))
      return { deliberate: true, say: msg`It is level! Hop on and row.` };
    const baskets = board(plan.weights, state.baskets, friend);
    if (!baskets)
      return { ...unload(state), deliberate: true, say: msg`Too wobbly! Everybody off. Try other friends.` };
    return {
      state: { ...state, baskets },
      deliberate: true,
      sound: SOUND_EFFECTS[isReady(plan.weights, baskets) ? 'item' : 'pop'],
    };
  },
  action({ plan, state, mimi }) {
    if (mimi === state.boat && (mimi === FAR || isReady(plan.weights, state.baskets)))
      return { ...row(plan, state), word: msg`Row the boat`, icon: art('boat') };
    return state.baskets[0].length > 0 && !isReady(plan.weights, state.baskets)
      ? { ...unload(state), word: msg`All off`, icon: 'menu/history' }
      : undefined;
  },
  hint({ plan, state, mimi }) {
    if (state.boat === FAR || isReady(plan.weights, state.baskets)) return { to: state.boat, moves: ['act'] };
    const spotOf = ([friend = 0]: number[]) => plan.spots[friend] ?? 0;
    const loads = loadsFrom(plan.weights, waitingIn(plan, state), state.baskets);
    const load = lowest(loads, (order) => stepsApart(spotOf(order), mimi));
    if (!load) return { moves: ['act'] };
    // A friend who got off may have gone back to where she stands.
    return spotOf(load) === mimi ? { moves: ['up'] } : { to: spotOf(load) };
  },

  task({ plan, state }) {
    if (state.boat === FAR) return msg`Row back for the others.`;
    return isReady(plan.weights, state.baskets)
      ? msg`It is level! Hop on and row.`
      : msg`Pick friends to balance the ferry.`;
  },
  describe({ plan, state, mimi }) {
    const load = (side: 0 | 1) => written(plan, loadOf(plan.weights, state.baskets[side]));
    const [left, right] = [load(0), load(1)];
    return [
      whereIs(msg`The ferry, with ${left} on the left and ${right} on the right`, state.boat, mimi),
      ...waitingIn(plan, state).map((nth) => {
        const weight = written(plan, loadOf(plan.weights, [nth]));
        return whereIs(msg`A friend who weighs ${weight}`, plan.spots[nth] ?? 0, mimi);
      }),
    ];
  },
  draw({ plan, state, mimi, leg }) {
    const { weights, spots } = plan;
    const { baskets, over, boat: at } = state;
    const tilt = tiltOf(weights, baskets);
    const isDone = over.length === weights.length;
    const motion = isReady(weights, baskets) ? 'hop' : undefined;
    const seat = (side: number) => ({ x: 1.7 * side - 0.85, lift: 1.15 - 0.3 * tilt * (2 * side - 1) });
    const friends = weights.map((weight, nth): Piece => {
      const heft = Math.max(0, weight) / Math.max(5, ...weights);
      const friend = {
        key: `friend ${nth}`,
        sprite: ANIMALS[Math.ceil(5 * heft) - 1] ?? art('balloon'),
        size: 0.8 + heft / 4,
      };
      const side = baskets.findIndex((basket) => basket.includes(nth));
      const basket = baskets[side];
      if (over.includes(nth))
        return { ...friend, at: LANDING[over.indexOf(nth)] ?? 0, mirrored: true, motion: 'hop' };
      if (!basket)
        return { ...friend, at: spots[nth] ?? 0, label: written(plan, weight), target: true, motion: 'bob' };
      const { x, lift } = seat(side);
      const [place, size] = [basket.indexOf(nth), friend.size * 0.8];
      return {
        ...friend,
        at,
        size,
        motion,
        shift: [x + (place - (basket.length - 1) / 2) * 0.45, 0],
        lift: lift + 0.3,
      };
    });
    const [first = -1] =
      leg === 0 && over.length === 0 && !motion
        ? (loadsFrom(weights, waitingIn(plan, state), baskets)[0] ?? [])
        : [];
    return [
      ...pawAt(
        motion && at === NEAR
          ? mimi === at
            ? FAR
            : at
          : at === FAR && !motion && !isDone
            ? NEAR
            : spots[first],
      ),
      // Lily pads leave a way back.
      ...(isDone ? CROSSING.slice(0, -1) : []).map((pad): Piece => ({
        key: `pad ${pad}`,
        sprite: art('pad'),
        at: pad,
        flat: true,
        floor: true,
      })),
      { key: 'boat', sprite: art('boat'), at, floor: true, size: 1.25, shift: [0, 0.15] },
      {
        key: 'beam',
        sprite: art(tilt ? 'tipped' : 'level'),
        at,
        mirrored: tilt < 0,
        shift: [0, -0.1],
      },
      ...friends,
      ...baskets.map((aboard, side): Piece => ({
        key: `basket ${side}`,
        sprite: art('basket'),
        at,
        shift: [seat(side).x, 0.02],
        lift: seat(side).lift,
        labelAt: -0.1,
        label: aboard.length > 0 ? written(plan, loadOf(weights, aboard)) : undefined,
      })),
    ];
  },
};
