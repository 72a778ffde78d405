import { msg } from '@lingui/core/macro';
import { range, sum } from '../../../../rules/questions/whole-numbers';
import type { Change, Errand, Piece } from '../../../../rules/trip/errand';
import { isUnderThumb, stepsApart, tileAt } from '../../../../rules/trip/yard';
import type { Formula } from '../../../../rules/words/text';
import { SOUND_EFFECTS } from '../../../sound-effects';
import { PAW, pawAt } from '../../guide';
import { whereIs } from '../../where';
import { cutPlanks, filling } from './planks';

const art = (name: string) => `errand-bridge/${name}`;
const WOODS = ['oak', 'teal', 'berry'].map(art);
const RIVER = [5, 6, 7];
/** A board's picture is half a tile wide. */
const BOARD = 0.5;

interface Plan {
  span: number;
  write(boards: number): Formula;
  lengths: number[];
  /** Each plank lies on this tile and the one to its right. */
  spots: number[];
  /** The last tile of the bank before the bridge. */
  pier: number;
}

/** Planks, by their places in the plan. */
interface State {
  laid: readonly number[];
  held?: number;
}

const lengthOf = ({ lengths }: Plan, planks: readonly number[]) =>
  sum(planks.map((nth) => lengths[nth] ?? 0));
const gapIn = (plan: Plan, { laid }: State) => plan.span - lengthOf(plan, laid);
const unlaid = ({ lengths }: Plan, { laid }: State) =>
  range(0, lengths.length - 1).filter((nth) => !laid.includes(nth));

/** `undefined` where the planks that are left cannot fill the gap. */
function stillNeeded(plan: Plan, state: State) {
  const left = unlaid(plan, state);
  return filling(
    left.map((nth) => lengthOf(plan, [nth])),
    gapIn(plan, state),
  )?.map((place) => left[place]);
}

/** A plank that is too long goes back. Where no other would go in, they all do, so the bridge can always be mended. */
function layDown(plan: Plan, state: State, plank: number): Change<State> {
  const gap = gapIn(plan, state);
  const fits = (nth: number) => lengthOf(plan, [nth]) <= gap;
  if (fits(plank))
    return {
      state: { laid: [...state.laid, plank] },
      sound: SOUND_EFFECTS.build,
      burst: { sprite: 'shared/sparkle', at: plan.pier + 2 },
    };
  const goesOn = unlaid(plan, state).some(fits);
  return {
    state: { laid: goesOn ? state.laid : [] },
    sound: SOUND_EFFECTS.splat,
    burst: { sprite: 'shared/puff', at: plan.pier + 3 },
    say: goesOn ? msg`Too long! Try a shorter plank.` : msg`Too long! Try another way to fill the gap.`,
  };
}

export const ERRAND: Errand<Plan, State> = {
  name: msg`The broken bridge`,
  brief: msg`Carry planks to the bridge. Together they must be just as long as the gap!`,
  icon: art('bridge'),
  sprites: [PAW, ...WOODS, ...['gap', 'post', 'tag'].map(art)],
  dressing: {
    token: art('bridge'),
    lines: [
      msg`Every right answer makes the bridge stronger.`,
      msg`Measure twice, and answer once.`,
      msg`A toll for the bridge! You can pay in answers.`,
    ],
  },

  lay({ random, grade, leg, river, paint }) {
    const row = random.pick([1, 3, 3, 5]);
    const pier = tileAt(4, row);
    river(RIVER);
    paint(
      [2, 3, 4, 8].map((x) => tileAt(x, row)),
      'path',
    );
    const spots = [0, 2, 4, 6]
      .flatMap((y) => [tileAt(0, y), tileAt(3, y)])
      .filter((at) => !isUnderThumb(at) && stepsApart(at + 1, pier) > 1);
    return { ...cutPlanks(grade, leg, random), spots: random.shuffle(spots), pier };
  },
  start: () => ({ laid: [] }),
  isDone: (plan, state) => gapIn(plan, state) === 0,

  step({ plan, state }, ahead) {
    const { held } = state;
    const plank = unlaid(plan, state).find(
      (nth) => nth !== held && [ahead, ahead - 1].includes(plan.spots[nth] ?? NaN),
    );
    if (plank !== undefined)
      return { state: { ...state, held: plank }, deliberate: true, sound: SOUND_EFFECTS.pickUp };
    if (held === undefined) return undefined;
    if (ahead === plan.pier + 1) return layDown(plan, state, held);
    return ahead === plan.pier
      ? { ...layDown(plan, state, held), path: [ahead], meanwhile: state }
      : undefined;
  },
  action: ({ plan, state }) =>
    !stillNeeded(plan, state)
      ? {
          state: { ...state, laid: state.laid.slice(0, -1) },
          sound: SOUND_EFFECTS.lower,
          word: msg`Take back`,
          icon: 'menu/history',
        }
      : undefined,
  hint({ plan, state, mimi }) {
    const planks = stillNeeded(plan, state);
    if (!planks) return { moves: ['act'] };
    const spot = plan.spots[planks[0] ?? 0] ?? 0;
    return { to: planks.includes(state.held) ? plan.pier + 1 : spot + Number(mimi !== spot + 1) };
  },

  task({ plan, state }) {
    const [whole, mended] = [plan.write(plan.span), plan.write(lengthOf(plan, state.laid))];
    return state.laid.length > 0
      ? msg`You have ${mended}. Make it ${whole}.`
      : msg`Bring planks that add up to ${whole}.`;
  },
  describe: ({ plan, state, mimi }) => [
    ...unlaid(plan, state).map((nth) => {
      const length = plan.write(lengthOf(plan, [nth]));
      return whereIs(msg`Plank ${length}`, nth === state.held ? mimi : (plan.spots[nth] ?? 0), mimi);
    }),
    whereIs(msg`The bridge`, plan.pier + 1, mimi),
  ],
  draw({ plan, state, mimi, leg }) {
    const { span, write, pier, lengths, spots } = plan;
    const width = RIVER.length / span;
    /** `left` is in tiles from the middle of `at`. */
    const boards = (
      key: string,
      sprite: string,
      count: number,
      at: number,
      left: number,
      more?: Partial<Piece>,
    ) =>
      range(0, count - 1).map((nth): Piece => ({
        key: `${key} ${nth}`,
        sprite,
        at,
        shift: [left + (nth + 0.5) * width, 0],
        stretch: width / BOARD,
        flat: true,
        ...more,
      }));
    const isMended = gapIn(plan, state) === 0;
    return [
      ...pawAt(
        leg > 0 || state.laid.length > 0
          ? undefined
          : state.held === undefined
            ? spots[filling(lengths, span)?.[0] ?? 0]
            : pier + 1,
      ),
      ...boards('gap', art('gap'), span, pier, 0.5),
      ...RIVER.map((x): Piece => ({
        key: `post ${x}`,
        sprite: art('post'),
        at: pier + x - 4,
        floor: isMended,
        lit: !isMended,
        label: x === 6 ? write(span) : undefined,
      })),
      ...lengths.flatMap((length, nth) => {
        const [place, half, spot = 0] = [state.laid.indexOf(nth), (length * width) / 2, spots[nth]];
        const isHeld = nth === state.held;
        const [at, middle] =
          place >= 0
            ? [pier, 0.5 + lengthOf(plan, state.laid.slice(0, place)) * width + half]
            : isHeld
              ? [mimi, 0]
              : [spot, 0.5];
        const carried = isHeld ? { lift: 1.35, over: true } : {};
        return [
          ...boards(`plank ${nth}`, WOODS[nth % WOODS.length] ?? '', length, at, middle - half, carried),
          {
            key: `tag ${nth}`,
            sprite: art('tag'),
            at,
            shift: [middle, 0] as const,
            target: place < 0 && !isHeld,
            label: write(length),
            labelAt: place < 0 ? 0.95 : -0.65,
            ...carried,
          },
        ];
      }),
    ];
  },
};
