// Ducklings wear numbers, and join the line only in order. Gerald goes the wrong way, so his yard counts down.
import { msg } from '@lingui/core/macro';
import { range } from '../../../../rules/questions/whole-numbers';
import type { Errand, Piece, YardSketch } from '../../../../rules/trip/errand';
import { isUnderThumb, tileAt, xOf, yOf, YARD_TILES } from '../../../../rules/trip/yard';
import type { Formula } from '../../../../rules/words/text';
import { SOUND_EFFECTS } from '../../../sound-effects';
import { inTurn, missesAtFirst, needsPaw, nth, PAW, pawAt } from '../../guide';
import { countIn } from '../../numbers';
import { whereIs } from '../../where';

const [DUCKLING, GERALD, PAD] = [
  'errand-ducklings/duckling',
  'errand-ducklings/gerald',
  'errand-ducklings/pad',
];
const LOOKS = {
  pond: 'errand-ducklings/swimmer',
  eggs: 'errand-ducklings/egg',
  brook: 'errand-ducklings/paddler',
};
/** Every other tile, so that a lane stays open on all sides of each. */
const SPOTS = YARD_TILES.filter((tile) => xOf(tile) % 2 === 1 && yOf(tile) % 2 === 1 && !isUnderThumb(tile));

interface Plan {
  place: keyof typeof LOOKS;
  /** In the order that they join. */
  numbers: Formula[];
  countsDown: boolean;
  spots: number[];
  pads: number[];
  misses: number;
}

interface State {
  joined: number;
  misses: number;
}

/** Eggs run to each other's spots whenever one hatches. */
const spotOf = ({ place, spots }: Plan, { joined }: State, duckling: number) =>
  nth(spots, duckling + (place === 'eggs' ? 2 * joined : 0));

const waiting = (plan: Plan, state: State) =>
  plan.numbers
    .map((number, duckling) => ({ number, duckling, at: spotOf(plan, state, duckling) }))
    .slice(state.joined);

const isGerald = ({ countsDown }: Plan, duckling: number) => countsDown && duckling === 0;

function layGround(place: Plan['place'], { random, paint, river, block }: YardSketch) {
  if (place === 'pond') {
    const [column, row] = [random.pick([2, 4, 6]), random.pick([2, 4])];
    const water = YARD_TILES.filter((tile) => xOf(tile) % 8 > 0 && yOf(tile) % 6 > 0);
    paint(water, 'water');
    return {
      spots: random.shuffle(SPOTS),
      pads: water.filter((tile) => xOf(tile) === column || yOf(tile) === row),
    };
  }
  const spots = random.shuffle(SPOTS);
  for (const tile of spots.splice(0, 3)) block(tile);
  if (place === 'eggs') return { spots: spots.slice(0, 7), pads: [] };
  const column = random.pick([2, 4, 6]);
  river([column]);
  return { spots, pads: [random.pick([0, 2]), random.pick([4, 6])].map((row) => tileAt(column, row)) };
}

export const ERRAND: Errand<Plan, State> = {
  name: msg`Lost ducklings`,
  brief: msg`Line up the ducklings! Walk up to the one with the smallest number, and then the next.`,
  icon: DUCKLING,
  sprites: [DUCKLING, GERALD, PAD, PAW, ...Object.values(LOOKS)],
  dressing: {
    token: DUCKLING,
    lines: [
      msg`The ducklings are watching. Show them how!`,
      msg`Every right answer gets a happy quack.`,
      msg`Gerald has a guess. Do not ask Gerald.`,
    ],
  },

  lay(yard) {
    const { random, grade, leg, seed } = yard;
    const place = inTurn(['pond', 'eggs', 'brook'] as const, yard);
    const size = leg === 0 || grade === 0 ? 3 + (leg % 2) : 4;
    // The youngest count on by ones. Others have gaps to think about.
    const places = grade === 0 ? range(0, size - 1) : random.shuffle(range(0, 9)).slice(0, size);
    const numbers = countIn(yard).filter((_, at) => places.includes(at));
    // There is one Gerald, and even the shortest trip meets him.
    const countsDown = leg === nth([2, 3, 4], Math.floor(seed / 3));
    if (countsDown) numbers.reverse();
    const { spots, pads } = layGround(place, yard);
    if (countsDown && place === 'pond') pads.push(nth(spots, 0));
    return { place, numbers, countsDown, spots, pads, misses: missesAtFirst(yard) };
  },
  start: ({ misses }) => ({ joined: 0, misses }),
  isDone: ({ numbers }, { joined }) => joined === numbers.length,

  step({ plan, state }, ahead) {
    const met = waiting(plan, state).find(({ at }) => at === ahead);
    if (!met) return undefined;
    const { number, duckling } = met;
    if (duckling > state.joined)
      return {
        state: { ...state, misses: state.misses + 1 },
        sound: SOUND_EFFECTS.wrong,
        burst: { sprite: 'shared/puff', at: ahead },
        say: plan.countsDown
          ? msg`Not yet! Who is bigger than ${number}?`
          : msg`Not yet! Who is smaller than ${number}?`,
      };
    const pitch = 74 + (plan.countsDown ? 6 - 2 * duckling : 2 * duckling);
    return {
      state: { joined: duckling + 1, misses: 0 },
      sound: [0, 0.13].map((at) => ({
        pitch,
        slide: pitch - 5,
        at,
        length: 0.1,
        wave: 'sawtooth',
        loudness: 0.25,
      })),
      burst: { sprite: 'shared/heart', at: ahead },
    };
  },
  hint: ({ plan, state }) => ({ to: spotOf(plan, state, state.joined) }),

  task({ plan: { numbers, countsDown }, state: { joined } }) {
    const last = numbers[joined - 1];
    if (!last)
      return countsDown ? msg`Gerald goes the wrong way. Biggest first!` : msg`Find the smallest number.`;
    return countsDown ? msg`Count down from ${last}. Who is next?` : msg`Count up from ${last}. Who is next?`;
  },
  describe: ({ plan, state, mimi }) =>
    waiting(plan, state)
      .sort((a, b) => a.at - b.at)
      .map(({ number, at }) => whereIs(msg`Duckling ${number}`, at, mimi)),
  draw: ({ plan, state, mimi }) => [
    ...plan.pads.map((at): Piece => ({
      key: `pad ${at}`,
      sprite: PAD,
      at,
      flat: true,
      floor: true,
      mirrored: at % 2 > 0,
    })),
    ...waiting(plan, state).map(({ number, duckling, at }): Piece => {
      const gerald = isGerald(plan, duckling);
      return {
        key: `duckling ${duckling}`,
        sprite: gerald ? GERALD : LOOKS[plan.place],
        at,
        size: 1.15,
        solid: true,
        target: true,
        mirrored: xOf(mimi) < xOf(at),
        motion: plan.place === 'pond' ? 'bob' : 'wiggle',
        label: number,
        lit: gerald,
      };
    }),
    ...pawAt(needsPaw(state) || isGerald(plan, state.joined) ? spotOf(plan, state, state.joined) : undefined),
  ],
  followers: (plan, { joined }) =>
    range(0, joined - 1).map((duckling) => (isGerald(plan, duckling) ? GERALD : DUCKLING)),
};
