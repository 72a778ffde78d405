import { msg } from '@lingui/core/macro';
import { range } from '../../../../rules/questions/whole-numbers';
import type { Errand, Piece } from '../../../../rules/trip/errand';
import { backToEntry } from '../../../../rules/trip/field';
import { beside, ENTRY, isUnderThumb, stepsApart, xOf, YARD_TILES, yOf } from '../../../../rules/trip/yard';
import type { Direction } from '../../../../rules/walking/tile-map';
import { SOUND_EFFECTS } from '../../../sound-effects';
import { fewestSteps, firstThatWorks, isWalkable } from '../../search';
import { PAW, pawAt } from '../../guide';
import { whereIs } from '../../where';
import { marksFor, type Marks } from './marks';

const art = (name: string) => `errand-crates/${name}`;
const SURPRISES = [
  'yarn-ball',
  'sardine',
  'catnip',
  'snail',
  'genie-lamp',
  'lucky-collar',
  'trophy',
  'blocks',
].map((name) => `shared/${name}`);
const TILES = YARD_TILES.length;
const MOST_STEPS = 28;
/** The places of one to six dots, as on a die: a digit for each, on a square of three by three. */
const DIE = ['4', '26', '246', '0268', '02468', '023568'];

interface Plan {
  rocks: number[];
  /** One more plate than crates, from grade 2, so that the last is not given away. */
  plates: (Marks & { at: number; surprise: string })[];
  crates: number[];
}

/** Where each crate is. One on its own plate has burst open, and is in nobody's way. */
type State = readonly number[];

const shut = ({ plates }: Plan, state: State) => state.filter((at, nth) => at !== plates[nth]?.at);

/** The fewest steps that bring one crate home, the nearest first, while the others stay where they are. */
function nextDelivery(plan: Plan, state: State, mimi: number) {
  const crates = shut(plan, state);
  for (const crate of [...crates].sort((a, b) => stepsApart(a, mimi) - stepsApart(b, mimi))) {
    const nth = state.findIndex((at, one) => at === crate && at !== plan.plates[one]?.at);
    const closed = new Set([...plan.rocks, ...crates.filter((at) => at !== crate)]);
    let end = mimi;
    const step = (position: number, direction: Direction) => {
      const [at, ahead] = [Math.floor(position / TILES), beside(position % TILES, direction)];
      if (ahead === undefined || closed.has(ahead)) return position;
      const to = ahead === at ? beside(at, direction) : at;
      return to === undefined || closed.has(to) || isStuck(plan, to) ? position : to * TILES + ahead;
    };
    const moves = fewestSteps(crate * TILES + mimi, step, (position) => {
      end = position % TILES;
      return Math.floor(position / TILES) === plan.plates[nth]?.at;
    });
    if (moves) return { moves, end, state: moved(state, nth, plan.plates[nth]?.at ?? crate) };
  }
  return undefined;
}

const moved = (state: State, which: number, to: number) => state.map((at, nth) => (nth === which ? to : at));

const isEdge = (at: number) => xOf(at) % 8 === 0 || yOf(at) % 6 === 0;

/** No plate is on the edge or in a corner, and no push gets a crate away from there. */
function isStuck({ rocks }: Pick<Plan, 'rocks'>, at: number): boolean {
  const walled = (step: number) => rocks.includes(at - step) || rocks.includes(at + step);
  return isEdge(at) || (walled(1) && walled(9));
}

const anyStuck = (plan: Plan, state: State) => shut(plan, state).some((at) => isStuck(plan, at));

function stepsToFinish(plan: Plan, state: State, mimi: number): number {
  if (shut(plan, state).length === 0) return 0;
  const next = nextDelivery(plan, state, mimi);
  return next ? next.moves.length + stepsToFinish(plan, next.state, next.end) : Infinity;
}

export const ERRAND: Errand<Plan, State> = {
  name: msg`Crates and plates`,
  brief: msg`Push each crate onto the plate that is worth the same. What could be inside?`,
  icon: art('crate'),
  sprites: [PAW, ...['crate', 'plate', 'open', 'dot'].map(art), ...SURPRISES],
  resets: true,
  dressing: {
    token: art('crate'),
    lines: [
      msg`Every right answer stacks a crate.`,
      msg`This question came in a crate. This side up!`,
      msg`One more good push. Use your head this time!`,
    ],
  },

  lay({ random, grade, leg, block }) {
    const count = leg === 0 && grade < 2 ? 1 : leg > 2 && grade > 2 ? random.int(2, 3) : 2;
    const marks = marksFor(grade, count + Number(grade > 1 || count === 1), random);
    const surprises = random.shuffle(SURPRISES);
    const inner = YARD_TILES.filter((at) => !isEdge(at) && !isUnderThumb(at));
    const plan = firstThatWorks(() => {
      const free = random.shuffle(inner);
      const take = (suits: (at: number) => boolean) =>
        free.splice(Math.max(0, free.findIndex(suits)), 1)[0] ?? 0;
      const rocks = free.splice(0, Math.min(5, 1 + Math.floor((grade + leg) / 2)));
      const plates = marks.map((one, nth) => ({
        ...one,
        at: take(() => true),
        surprise: surprises[nth] ?? '',
      }));
      // The youngest begin with pushes in a straight line.
      const bends = grade + leg > 2;
      const crates = plates
        .slice(0, count)
        .map(({ at: home }) =>
          take(
            (at) =>
              range(2, 3).includes(stepsApart(at, home)) &&
              bends === (xOf(at) !== xOf(home) && yOf(at) !== yOf(home)),
          ),
        );
      const plan = { rocks, plates, crates };
      const isFair =
        isWalkable(rocks) && ![...crates, ...plates.map(({ at }) => at)].some((at) => isStuck(plan, at));
      return isFair && stepsToFinish(plan, crates, ENTRY) <= MOST_STEPS ? plan : undefined;
    });
    for (const at of plan.rocks) block(at, art('stone'));
    return plan;
  },
  start: ({ crates }) => crates,
  isDone: (plan, state) => shut(plan, state).length === 0,

  step({ plan, state, grid }, ahead, direction) {
    const nth = state.findIndex((at, one) => at === ahead && at !== plan.plates[one]?.at);
    if (nth < 0) return undefined;
    const to = beside(ahead, direction);
    if (to === undefined || to === ENTRY || grid.solid[to])
      return { aimed: true, sound: SOUND_EFFECTS.knock };
    const push = { state: moved(state, nth, to), path: [ahead], aimed: true, tileMs: 240 };
    const plate = plan.plates.findIndex(({ at }) => at === to);
    if (plate === nth)
      return { ...push, sound: SOUND_EFFECTS.item, burst: { sprite: 'shared/star', at: to } };
    return {
      ...push,
      sound: SOUND_EFFECTS.putDown,
      say: plate < 0 ? undefined : msg`This plate is worth something else.`,
    };
  },
  // Unlike a reset, this leaves the open crates open.
  action: ({ plan, state }) =>
    anyStuck(plan, state)
      ? {
          ...backToEntry(
            state.map((at, nth) => (at === plan.plates[nth]?.at ? at : (plan.crates[nth] ?? at))),
          ),
          sound: SOUND_EFFECTS.whoosh,
          word: msg`Put back`,
          icon: 'menu/history',
        }
      : undefined,
  hint: ({ plan, state, mimi }) => ({
    moves: anyStuck(plan, state) ? ['act'] : (nextDelivery(plan, state, mimi)?.moves ?? ['reset']),
  }),

  task: ({ plan, state }) =>
    anyStuck(plan, state) ? msg`A crate is stuck. Put it back!` : msg`Push each crate onto its plate.`,
  describe: ({ plan, state, mimi }) =>
    plan.plates.flatMap(({ at, plate, crate = plate }, nth) => {
      const where = state[nth];
      if (where === at) return [];
      const home = whereIs(msg`Plate ${plate}`, at, mimi);
      return where === undefined ? [home] : [whereIs(msg`Crate ${crate}`, where, mimi), home];
    }),
  draw: ({ plan, state, leg }) =>
    plan.plates.flatMap(({ at: home, plate, crate, worth, surprise }, nth): Piece[] => {
      const at = state[nth];
      const base = { key: `plate ${nth}`, sprite: art('plate'), at: home, flat: true };
      if (at === undefined) return [{ ...base, label: plate }];
      const box = { key: `crate ${nth}`, at };
      if (at === home)
        return [
          base,
          { ...box, sprite: art('open'), floor: true },
          { key: `surprise ${nth}`, sprite: surprise, at, lift: 0.35, size: 1, motion: 'hop' },
        ];
      const dots = [...(crate ? '' : (DIE[worth - 1] ?? ''))].map(Number);
      return [
        ...pawAt(leg + nth > 0 ? undefined : at === plan.crates[0] ? at : home),
        { ...base, label: plate },
        { ...box, sprite: art('crate'), solid: true, size: crate ? 1.15 : 1, label: crate, labelAt: 0.08 },
        ...dots.map((place): Piece => ({
          key: `dot ${nth} ${place}`,
          sprite: art('dot'),
          at,
          shift: [((place % 3) - 1) * 0.21, 0.01],
          lift: 0.52 - Math.floor(place / 3) * 0.17,
        })),
      ];
    }),
};
