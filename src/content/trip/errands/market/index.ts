// Mimi stacks packs from three crates on her head, until they add up to a customer's order.
import { msg } from '@lingui/core/macro';
import { range, sum } from '../../../../rules/questions/whole-numbers';
import type { Change, Errand, Piece, Seen } from '../../../../rules/trip/errand';
import { tileAt } from '../../../../rules/trip/yard';
import { SOUND_EFFECTS } from '../../../sound-effects';
import { CATS, missesAtFirst, needsPaw, nth, PAW, pawAt } from '../../guide';
import { amount } from '../../numbers';
import { whereIs } from '../../where';
import {
  COIN,
  GOODS,
  JUICE,
  MOST_HELD,
  packsFor,
  pictureOf,
  PIE,
  SLICE,
  SNAIL,
  stallFor,
  type Stall,
} from './orders';

const [CRATE, COAT, BUBBLE] = ['errand-market/crate', 'errand-market/coat', 'errand-market/bubble'];
const STALL = 'sunny-village/market-stall';

/** Where the first customer stands. The other waits behind. */
const COUNTER = tileAt(6, 3);
// prettier-ignore
const CRATES = [[[2, 5], [4, 5], [6, 5]], [[2, 3], [3, 5], [5, 5]], [[2, 4], [4, 5], [7, 5]]] as const;

interface Plan extends Stall {
  /** A tile for each pack. */
  crates: number[];

  cats: string[];
  /** Every single thing is drawn, so that it can be counted. */
  counted: boolean;
  misses: number;
}

interface State {
  served: number;
  held: number[];
  misses: number;
}

type Yard = Seen<Plan, State>;

const orderOf = ({ plan, state }: Yard) => nth(plan.orders, state.served);

/** `undefined` when a pack must go back first. */
function nextStop(yard: Yard): number | undefined {
  const { plan, state } = yard;
  const rest = packsFor(plan.packs, orderOf(yard).total - sum(state.held), MOST_HELD - state.held.length);
  return rest && (plan.crates[plan.packs.indexOf(rest.at(-1) ?? 0)] ?? COUNTER);
}

function serve(yard: Yard): Change<State> {
  const { plan, state } = yard;
  const [has, wants] = [sum(state.held), orderOf(yard).total];
  if (has === wants)
    return {
      state: { served: state.served + 1, held: [], misses: 0 },
      sound: SOUND_EFFECTS.coins,
      burst: { sprite: plan.sprite === COIN ? 'shared/heart' : COIN, at: COUNTER },
    };
  const [held, misses] = [amount(has, plan.parts), state.misses + 1];
  return has < wants
    ? { state: { ...state, misses }, sound: SOUND_EFFECTS.wrong, say: msg`You have ${held}. More, please!` }
    : spill(yard, msg`Oops! ${held} is too much.`);
}

const spill = ({ plan, state, mimi }: Yard, say: Change<State>['say']): Change<State> => ({
  state: { ...state, held: [], misses: state.misses + 1 },
  sound: SOUND_EFFECTS.lower,
  burst: { sprite: plan.sprite, at: mimi },
  say,
});

/** A pack's things side by side in rows of five, or one picture for all of them. */
function things(
  plan: Plan,
  count: number,
  piece: Omit<Piece, 'sprite'>,
  [x, y]: readonly [number, number],
): Piece[] {
  const shown = plan.counted ? count : 1;
  return range(0, shown - 1).map((at) => ({
    ...piece,
    key: `${piece.key} ${at}`,
    sprite: pictureOf(plan, count),
    size: plan.counted ? 0.68 : 0.95,
    shift: [x + ((at % 5) - (Math.min(shown, 5) - 1) / 2) * 0.4, y + Math.floor(at / 5) * 0.42],
    label: at === 0 ? piece.label : undefined,
    labelShift: [(shown - 1) * 0.2, 0],
  }));
}

function customers({ plan, state }: Yard): Piece[] {
  return plan.orders.flatMap((_, turn): Piece[] => {
    const gone = turn < state.served;
    const at = gone ? tileAt(turn, 1) : COUNTER + turn - state.served;
    const motion = gone ? 'hop' : undefined;
    return [
      { key: `coat ${turn}`, sprite: COAT, at, motion, solid: !gone, target: at === COUNTER },
      {
        key: `cat ${turn}`,
        sprite: nth(plan.cats, turn),
        at,
        motion,
        shift: [0, -0.42],
        size: 0.8,
        over: true,
        target: at === COUNTER,
      },
      ...(gone
        ? [
            {
              key: `bought ${turn}`,
              sprite: plan.sprite,
              at,
              motion,
              shift: [-0.3, 0],
              size: 0.6,
              over: true,
            } as const,
          ]
        : []),
    ];
  });
}

function bubble(yard: Yard): Piece[] {
  const [{ plan, state }, { total, bill }] = [yard, orderOf(yard)];
  const floating = { at: COUNTER, flat: true, over: true, target: true };
  const label = bill ?? amount(total, plan.parts);
  return [
    {
      ...floating,
      key: `bubble ${state.served}`,
      sprite: BUBBLE,
      shift: [1, -1.85],
      label,
      labelShift: [0, -0.75],
      lit: true,
    },
    ...things(plan, total, { ...floating, key: `order ${state.served}` }, [1, plan.counted ? -1.98 : -1.65]),
  ];
}

export const ERRAND: Errand<Plan, State> = {
  name: msg`Market day`,
  brief: msg`Stack up just what each customer asks for. Walk into the crates, and then take it over!`,
  icon: nth(GOODS, 0),
  sprites: [CRATE, COAT, BUBBLE, STALL, COIN, PIE, SLICE, SNAIL, JUICE, PAW, ...GOODS, ...CATS],
  dressing: {
    token: COIN,
    lines: [
      msg`Fresh questions! Get them while they are hot!`,
      msg`Every right answer rings up a coin.`,
      msg`This customer wants answers, to go.`,
    ],
  },

  lay(yard) {
    const { random, grade, paint } = yard;
    const crates = random.pick(CRATES).map(([x, y]) => tileAt(x, y));
    paint(
      [2, 3, 4, 5].flatMap((y) => range(tileAt(2, y), tileAt(7, y))),
      'path',
    );
    paint(range(tileAt(0, 3), tileAt(8, 3)), 'path');
    paint(range(tileAt(2, 1), tileAt(4, 1)), 'path', { open: false });
    return {
      ...stallFor(yard),
      crates: random.shuffle(crates),

      cats: random.shuffle(CATS),
      counted: grade === 0,
      misses: missesAtFirst(yard),
    };
  },
  start: ({ misses }) => ({ served: 0, held: [], misses }),
  isDone: ({ orders }, { served }) => served === orders.length,

  step(yard, ahead) {
    const { plan, state } = yard;
    if (ahead === COUNTER) return serve(yard);
    const pack = plan.packs[plan.crates.indexOf(ahead)];
    if (pack === undefined) return undefined;
    if (state.held.length === MOST_HELD) return spill(yard, msg`Too tall! Try bigger packs.`);
    const pitch = 64 + 2 * state.held.length;
    return {
      state: { ...state, held: [...state.held, pack] },
      sound: [{ pitch, slide: pitch + 12, at: 0, length: 0.09, wave: 'sine', loudness: 0.6 }],
    };
  },
  action: ({ state }) =>
    state.held.length === 0
      ? undefined
      : {
          word: msg`Put back`,
          icon: CRATE,
          state: { ...state, held: state.held.slice(0, -1) },
          sound: SOUND_EFFECTS.putDown,
        },
  hint: (yard) => (nextStop(yard) === undefined ? { moves: ['act'] } : { to: nextStop(yard) }),

  task(yard) {
    const { total, bill } = orderOf(yard);
    const order = amount(total, yard.plan.parts);
    return bill ? msg`Give the change: ${bill}.` : msg`Bring the customer exactly ${order}.`;
  },
  describe({ plan, state, mimi }) {
    const held = amount(sum(state.held), plan.parts);
    return [
      msg`You have ${held}.`,
      ...plan.packs.map((count, at) => {
        const pack = amount(count, plan.parts);
        return whereIs(msg`Packs of ${pack}`, nth(plan.crates, at), mimi);
      }),
      whereIs(msg`The customer`, COUNTER, mimi),
    ];
  },
  draw(yard) {
    const { plan, state, mimi } = yard;
    const { held } = state;
    const open = state.served < plan.orders.length;
    return [
      { key: 'stall', sprite: STALL, at: tileAt(3, 1), size: 1.25 },
      ...plan.packs.flatMap((pack, place): Piece[] => {
        const [at, label] = [nth(plan.crates, place), amount(pack, plan.parts)];
        const labelShift = [0, label.math.some((term) => 'top' in Object(term)) ? 1.65 : 1.25] as const;
        return [
          { key: `crate ${place}`, sprite: CRATE, at, solid: true, target: true, label, labelShift },
          ...things(plan, pack, { key: `stock ${place}`, at, flat: true, over: true }, [0, -0.28]),
        ];
      }),
      ...customers(yard),
      ...(open ? bubble(yard) : []),
      ...held.flatMap((pack, layer) => {
        const label = layer === held.length - 1 ? amount(sum(held), plan.parts) : undefined;
        const key = `held ${state.served} ${layer}`;
        return things(plan, pack, { key, at: mimi, over: true, motion: 'wiggle', label }, [
          0,
          -1.15 - 0.4 * layer,
        ]);
      }),
      ...pawAt(open && needsPaw(state) ? nextStop(yard) : undefined, 0.5),
    ];
  },
};
