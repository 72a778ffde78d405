// The houses' numbers count evenly, but most have blown off. Mimi works out which house each delivery is for.
import { msg } from '@lingui/core/macro';
import { range } from '../../../../rules/questions/whole-numbers';
import type { Errand, Piece } from '../../../../rules/trip/errand';
import { tileAt, xOf, yOf, YARD_TILES } from '../../../../rules/trip/yard';
import type { Formula } from '../../../../rules/words/text';
import { SOUND_EFFECTS } from '../../../sound-effects';
import { CATS, inTurn, missesAtFirst, needsPaw, nth, PAW, pawAt } from '../../guide';
import { countIn } from '../../numbers';
import { whereIs } from '../../where';

const [LETTER, PARCEL] = ['errand-post/letter', 'errand-post/parcel'];
const HOMES = ['cottage', 'cottage-blue', 'cottage-thatch'].map((name) => `sunny-village/${name}`);
const ODD_HOMES = ['errand-post/mushroom', 'errand-post/boot'];
const DOORBELL = [81, 77].map((pitch, at) => ({ pitch, at: at * 0.18, length: 0.4, wave: 'sine' as const }));

const row = (y: number) => [1, 3, 5, 7].map((x) => tileAt(x, y));
const [NORTH, SOUTH] = [row(1), row(5)];

/** Where the houses stand, in the order of their numbers. */
const STREETS = {
  rows: { tiles: [...NORTH, ...SOUTH], paved: (_: number, y: number) => y === 3 },
  ring: {
    tiles: [...NORTH, ...[...SOUTH].reverse()],
    paved: (x: number, y: number) => y === 2 || y === 4 || (y === 3 && x % 8 === 0),
  },
  zigzag: {
    tiles: range(1, 7).map((x) => tileAt(x, x % 2 ? 1 : 5)),
    paved: (x: number, y: number) => y === 3 || (x % 8 > 0 && y === (x % 2 ? 2 : 4)),
  },
};

interface House {
  at: number;
  number: Formula;
  sprite: string;
  cat: string;
}

interface Plan {
  houses: House[];
  /** By their place in `houses`. */
  numbered: number[];
  round: number[];
  misses: number;
}

interface State {
  delivered: number;
  /** A house that Mimi knocks at shows its number. */
  numbered: number[];
  misses: number;
}

const nextHouse = ({ houses, round }: Plan, { delivered }: State) => nth(houses, nth(round, delivered));

/** Over Mimi's head in the street, and beside her where it would hide a number or leave the screen. */
const carriedAt = (mimi: number): Partial<Piece> =>
  [3, 4].includes(yOf(mimi)) && xOf(mimi) > 0
    ? { shift: [0, -1.15] }
    : { shift: [0.7, 0.15], labelShift: [0.45, 0] };

export const ERRAND: Errand<Plan, State> = {
  name: msg`Special delivery`,
  brief: msg`Take each delivery to the house with its number. If the number is missing, count along the street!`,
  icon: LETTER,
  sprites: [LETTER, PARCEL, PAW, ...HOMES, ...ODD_HOMES, ...CATS],
  dressing: {
    token: LETTER,
    lines: [
      msg`These questions came in the mail.`,
      msg`Every right answer gets a stamp.`,
      msg`Please sign here. With a number.`,
    ],
  },

  lay(yard) {
    const { random, grade, leg, paint } = yard;
    const { rows, ring, zigzag } = STREETS;
    const street = leg === 0 ? rows : inTurn(grade === 0 ? [rows, ring] : [rows, ring, zigzag], yard);
    paint(
      YARD_TILES.filter((tile) => street.paved(xOf(tile), yOf(tile))),
      'path',
    );
    if (street === ring) paint(range(tileAt(3, 3), tileAt(5, 3)), 'water');
    const [numbers, cats, homes] = [
      countIn(yard),
      random.shuffle(CATS),
      random.shuffle([...HOMES, ...ODD_HOMES]),
    ];
    const houses = street.tiles.map((at, place) => ({
      at,
      number: nth(numbers, place),
      sprite: nth(homes, place),
      cat: nth(cats, place),
    }));
    // Two neighbors give the step, and a house across the street shows how the count goes on there.
    const pair = grade < 2 ? 0 : random.int(0, 2);
    const given = [pair, pair + 1, random.int(4, houses.length - 1)];
    const blank = random.shuffle(range(0, houses.length - 1).filter((place) => !given.includes(place)));
    const round = blank.splice(0, 3);
    // A trip starts with a number that is there to be matched.
    const more = [...(leg === 0 ? round.slice(0, 1) : []), ...blank.slice(0, grade < 2 ? 2 : 1)];
    return { houses, round, numbered: [...given, ...more], misses: missesAtFirst(yard) };
  },
  start: ({ numbered, misses }) => ({ delivered: 0, numbered, misses }),
  isDone: ({ round }, { delivered }) => delivered === round.length,

  step({ plan, state }, ahead) {
    const place = plan.houses.findIndex(({ at }) => at === ahead);
    if (place < 0) return undefined;
    const numbered = [...state.numbered, place];
    if (place === plan.round[state.delivered])
      return {
        state: { delivered: state.delivered + 1, numbered, misses: 0 },
        sound: DOORBELL,
        burst: { sprite: 'shared/heart', at: ahead },
      };
    const [{ number }, { number: wanted }] = [nth(plan.houses, place), nextHouse(plan, state)];
    return {
      state: { ...state, numbered, misses: state.misses + 1 },
      sound: SOUND_EFFECTS.knock,
      say: msg`This is house ${number}. Look for ${wanted}.`,
    };
  },
  hint: ({ plan, state }) => ({ to: nextHouse(plan, state).at }),

  task({ plan, state }) {
    const { number } = nextHouse(plan, state);
    return msg`Take this to house ${number}.`;
  },
  describe: ({ plan, state, mimi }) =>
    plan.houses.map(({ at, number }, place) =>
      whereIs(state.numbered.includes(place) ? msg`House ${number}` : msg`No number`, at, mimi),
    ),
  draw: ({ plan, state, mimi, leg }) => [
    ...plan.houses.map(({ at, number, sprite }, place): Piece => ({
      key: `house ${place}`,
      sprite,
      at,
      size: HOMES.includes(sprite) ? 0.66 : 1,
      solid: true,
      target: true,
      label: state.numbered.includes(place) ? number : '?',
    })),
    ...plan.round.slice(0, state.delivered + 1).flatMap((place, turn): Piece[] => {
      const { at, number, cat } = nth(plan.houses, place);
      const mail = { key: `mail ${turn}`, sprite: nth([LETTER, PARCEL], leg + turn), over: true };
      return turn === state.delivered
        ? [{ ...mail, at: mimi, ...carriedAt(mimi), size: 0.7, motion: 'bob', label: number, lit: true }]
        : [
            { key: `cat ${turn}`, sprite: cat, at, shift: [-0.1, 0.1], size: 0.65, motion: 'wiggle' },
            { ...mail, at, shift: [0.35, 0.2], size: 0.6, over: false },
          ];
    }),
    ...pawAt(needsPaw(state) ? nextHouse(plan, state).at : undefined),
  ],
};
