// Kittens hide, and a meow tells only how many steps away one is. Every meow is drawn as well as heard.
import { msg, plural } from '@lingui/core/macro';
import type { Beep } from '../../../../rules/music/beep';
import type { Change, Errand, Piece, Seen } from '../../../../rules/trip/errand';
import { isUnderThumb, stepsApart, tileAt, xOf, yOf, YARD, YARD_TILES } from '../../../../rules/trip/yard';
import { stepsFrom } from '../../../../rules/walking/routes';
import { lowest } from '../../../../rules/walking/tile-map';
import { math } from '../../../../rules/words/math';
import type { Message } from '../../../../rules/words/text';
import { SOUND_EFFECTS } from '../../../sound-effects';
import { CATS, inTurn, missesAtFirst, needsPaw, nth, PAW, pawAt } from '../../guide';
import { whereIs } from '../../where';

const art = (name: string) => `errand-meows/${name}`;
const [ICON, STONES, GLOW, NOTE] = [art('kitten'), art('stones'), art('glow'), 'shared/music-note'];
const COVERS: readonly [sprite: string, name: Message][] = [
  [art('box'), msg`A box`],
  [art('teapot'), msg`A teapot`],
  [art('basket'), msg`A basket`],
  [art('hat'), msg`A hat`],
];
const KITTENS = 2;
const DECOYS = ['shared/yarn-ball', 'shared/snail', 'shared/sardine', 'shared/book'];

/**
 * `warmer` counts down as Mimi walks. With `rings` she calls, and every tile at the answer's distance lights up. With
 * `counts` she has only the numbers.
 */
type Way = 'warmer' | 'rings' | 'counts';

interface Place {
  at: number;
  cover: number;
  /** From here to each tile, around the other places. */
  steps: Map<number, number>;
}

interface Plan {
  way: Way;
  /** In the order that kittens choose them. */
  places: Place[];
  cats: string[];
  misses: number;
}

interface State {
  found: number[];
  /** Where Mimi has called this kitten from. */
  calls: number[];
  opened: number[];
  misses: number;
}

type Yard = Seen<Plan, State>;

/** The next kitten is in a place that is still shut, so a peek never overlooks one. */
const hiding = ({ plan, state }: Yard) =>
  nth(
    plan.places.filter(({ at }) => !state.opened.includes(at)),
    0,
  );
const stepsTo = ({ steps }: Place, tile: number) => steps.get(tile) ?? 0;
const heard = (count: number) => msg`Meow! It is ${plural(count, { one: '# step', other: '# steps' })} away.`;

/** Nearer is higher and louder. */
const meow = (steps: number): Beep[] =>
  SOUND_EFFECTS.meow.map(({ pitch, slide, at, length }) => ({
    pitch: pitch + 12 - steps,
    slide: slide + 12 - steps,
    at: at / 2,
    length: length / 2,
    loudness: 0.1 + 0.6 / steps,
  }));

/** The places that fit all that Mimi has heard. */
const suspects = (yard: Yard) =>
  yard.plan.places.filter(
    (place) =>
      !yard.state.opened.includes(place.at) &&
      yard.state.calls.every((tile) => stepsTo(place, tile) === stepsTo(hiding(yard), tile)),
  );

/** The places that shake: the kitten's once Mimi is close, or all that are on the ring. */
function stirringIn(yard: Yard): Place[] {
  const { plan, state, mimi } = yard;
  if (plan.way === 'warmer') return stepsTo(hiding(yard), mimi) < 3 ? [hiding(yard)] : [];
  return plan.way === 'rings' && state.calls.length > 0 ? suspects(yard) : [];
}

function call(yard: Yard): Change<State> {
  const { state, mimi } = yard;
  const steps = stepsTo(hiding(yard), mimi);
  const calls = [...state.calls.filter((tile) => tile !== mimi), mimi].slice(-3);
  return {
    state: { ...state, calls },
    sound: meow(steps),
    say: heard(steps),
    burst: { sprite: NOTE, at: mimi },
  };
}

function clues(yard: Yard): Piece[] {
  const { plan, state, mimi } = yard;
  const steps = (tile: number) => stepsTo(hiding(yard), tile);
  const ear: Piece = {
    key: 'ear',
    sprite: NOTE,
    at: mimi,
    shift: [0, -1.25],
    over: true,
    motion: 'wiggle',
    lit: true,
  };
  const last = state.calls.at(-1);
  const voice = { ...ear, size: Math.max(0.5, 1.4 - 0.15 * steps(mimi)), label: math`${steps(mimi)}` };
  if (plan.way === 'warmer') return [voice];
  if (last === undefined) return [{ ...ear, label: '?' }];
  const ring = plan.way === 'rings' || needsPaw(state) ? tilesAt(plan.places, last, steps(last)) : [];
  return [
    ...ring.map((at) => ({ key: `glow ${at}`, sprite: GLOW, at, flat: true })),
    ...state.calls.map((at) => ({
      key: `call ${at}`,
      sprite: GLOW,
      at,
      size: 0.6,
      flat: true,
      lit: true,
      label: at === mimi ? undefined : math`${steps(at)}`,
    })),
    ...(state.calls.includes(mimi) ? [voice] : []),
  ];
}

const gridOf = (closed: readonly number[]) => ({
  ...YARD,
  solid: YARD_TILES.map((tile) => closed.includes(tile)),
});

function tilesAt(places: readonly Place[], from: number, count: number): number[] {
  const steps = stepsFrom(gridOf(places.map(({ at }) => at)), from);
  return YARD_TILES.filter(
    (tile) => (steps.get(tile) ?? places.find(({ at }) => at === tile)?.steps.get(from)) === count,
  );
}

export const ERRAND: Errand<Plan, State> = {
  name: msg`Who said meow?`,
  brief: msg`Kittens are hiding! Each meow shows how many steps away one is. Walk up to a hiding place to peek.`,
  icon: ICON,
  sprites: [STONES, GLOW, NOTE, PAW, ...COVERS.map(([sprite]) => sprite), ...DECOYS, ...CATS],
  dressing: {
    token: ICON,
    lines: [
      msg`A kitten was sitting on these questions.`,
      msg`Every right answer gets a purr.`,
      msg`The answer is hiding too. Can you find it?`,
    ],
  },

  lay(yard) {
    const { random, grade, leg } = yard;
    const ways: Way[] =
      grade < 1
        ? ['warmer', 'warmer', 'rings']
        : grade < 3
          ? ['warmer', 'rings']
          : ['rings', 'counts', 'counts'];
    // No two places touch, even at a corner, and none is on the edge. So they never wall anything in.
    const tiles: number[] = [];
    const touch = (a: number, b: number) => Math.abs(xOf(a) - xOf(b)) < 2 && Math.abs(yOf(a) - yOf(b)) < 2;
    for (const tile of random.shuffle(YARD_TILES.filter((tile) => !isUnderThumb(tile))))
      if (
        xOf(tile) % 8 > 0 &&
        yOf(tile) % 6 > 0 &&
        tiles.length < 6 + grade &&
        !tiles.some((other) => touch(tile, other))
      )
        tiles.push(tile);
    const grid = gridOf(tiles);
    return {
      way: leg === 0 ? nth(ways, 0) : inTurn(ways, yard),
      places: tiles.map((at, place) => ({
        at,
        cover: yard.seed + leg + (place % 3),
        steps: stepsFrom(grid, at),
      })),
      cats: random.shuffle(CATS),
      misses: missesAtFirst(yard),
    };
  },
  start: ({ misses }) => ({ found: [], calls: [], opened: [], misses }),
  isDone: (_, { found }) => found.length === KITTENS,

  step(yard, ahead) {
    const { plan, state } = yard;
    const kitten = hiding(yard);
    const [found, opened] = [
      [...state.found, ahead],
      [...state.opened, ahead],
    ];
    // Where hardly any place is left, the empty ones shut again.
    if (ahead === kitten.at)
      return {
        state: {
          found,
          calls: [],
          opened: opened.length < plan.places.length - 1 ? opened : found,
          misses: 0,
        },
        sound: SOUND_EFFECTS.meow,
        burst: { sprite: 'shared/heart', at: ahead },
      };
    if (!plan.places.some(({ at }) => at === ahead))
      return plan.way === 'warmer' ? { path: [ahead], sound: meow(stepsTo(kitten, ahead)) } : undefined;
    if (state.opened.includes(ahead)) return undefined;
    const answer = call(yard);
    return {
      ...answer,
      state: { ...state, ...answer.state, opened, misses: state.misses + 1 },
      burst: { sprite: 'shared/puff', at: ahead },
    };
  },
  action: (yard) => ({ ...call(yard), word: msg`Meow`, icon: NOTE }),
  hint(yard) {
    const { plan, state, mimi } = yard;
    if (plan.way === 'warmer') return { to: hiding(yard).at };
    if (state.calls.length === 0) return { moves: ['act'] };
    return { to: lowest(suspects(yard), ({ at }) => stepsApart(at, mimi))?.at };
  },

  task({ plan, state }) {
    if (plan.way === 'warmer') return msg`Walk to make the number smaller.`;
    return state.calls.length === 0
      ? msg`Meow, and a kitten will answer.`
      : msg`Count the steps. Where is the kitten?`;
  },
  describe(yard) {
    const { plan, state, mimi } = yard;
    return [
      ...(plan.way === 'warmer' ? [heard(stepsTo(hiding(yard), mimi))] : []),
      ...plan.places
        .filter(({ at }) => !state.opened.includes(at))
        .sort((a, b) => a.at - b.at)
        .map(({ at, cover }) => whereIs(nth(COVERS, cover)[1], at, mimi)),
    ];
  },
  draw(yard) {
    const { plan, state } = yard;
    const seeking = state.found.length < KITTENS;
    const stirring = seeking ? stirringIn(yard).map(({ at }) => at) : [];
    return [
      { key: 'stones', sprite: STONES, at: tileAt(4, 3), flat: true },
      ...(seeking ? clues(yard) : []),
      ...plan.places.flatMap(({ at, cover }): Piece[] => {
        const turn = state.found.indexOf(at);
        const outside: Piece = {
          key: `cover ${at}`,
          sprite: nth(COVERS, cover)[0],
          at,
          size: 1.15,
          solid: true,
          target: true,
        };
        if (!state.opened.includes(at))
          return [{ ...outside, motion: stirring.includes(at) ? 'wiggle' : undefined }];
        const sprite = turn < 0 ? nth(DECOYS, at) : nth(plan.cats, turn);
        return [
          outside,
          {
            key: `inside ${at}`,
            sprite,
            at,
            shift: [0, -0.62],
            size: 0.75,
            motion: turn < 0 ? 'bob' : 'hop',
          },
        ];
      }),
      ...pawAt(
        seeking && needsPaw(state) && (plan.way === 'warmer' || state.calls.length > 0)
          ? hiding(yard).at
          : undefined,
      ),
    ];
  },
};
