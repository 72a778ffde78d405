// A plot with marked columns and rows. A scrap of map names a crossing, and Mimi digs there.
import { msg } from '@lingui/core/macro';
import type { Errand, Piece, Seen } from '../../../../rules/trip/errand';
import { stepsApart, tileAt, xOf, yOf, YARD_TILES } from '../../../../rules/trip/yard';
import { lowest } from '../../../../rules/walking/tile-map';
import { math } from '../../../../rules/words/math';
import { plain } from '../../../../rules/words/show';
import { SOUND_EFFECTS } from '../../../sound-effects';
import { missesAtFirst, needsPaw, nth, PAW, pawAt } from '../../guide';
import { whereIs } from '../../where';
import { chartFor, clueAt, linesAt, PICTURES, PLOT, type Chart, type Spot } from './clues';

const art = (name: string) => `errand-dig/${name}`;
const [SHOVEL, HOLE, SCRAP, GRID, PEG] = [art('shovel'), art('hole'), art('scrap'), art('grid'), art('peg')];
const [ACROSS, ALONG, AXIS_X, AXIS_Y] = [art('across'), art('along'), art('axis-x'), art('axis-y')];
const TREASURES = [
  art('gem'),
  art('crown'),
  art('bone'),
  'shared/genie-lamp',
  'shared/fish-fossil',
  'shared/medal',
];
const JUNK = [art('worm'), 'shared/snail', 'shared/sardine'];

/** The plot's bottom left tile. Its marks are to the left of it and under it. */
const [LEFT, BOTTOM] = [2, 4];
const spotOf = (tile: number): Spot => [xOf(tile) - LEFT, BOTTOM - yOf(tile)];
const TILES = YARD_TILES.filter((tile) => {
  const [column, row] = spotOf(tile);
  return column >= 0 && row >= 0 && column < PLOT.columns && row < PLOT.rows;
});

interface Plan {
  chart: Chart;
  /** Each may be dug up at any of its tiles, as 12 is at both 3 × 4 and 2 × 6. */
  buried: { tiles: number[]; sprite: string }[];
  misses: number;
}

interface State {
  /** The tiles where treasures came up, and where Mimi has dug in vain since. */
  found: number[];
  holes: number[];
  misses: number;
}

type Yard = Seen<Plan, State>;

const wanted = ({ plan, state, mimi }: Yard) =>
  lowest(plan.buried[state.found.length]?.tiles ?? [], (tile) => stepsApart(tile, mimi));

const flat = (key: string, sprite: string, at: number, more?: Partial<Piece>): Piece => ({
  key,
  sprite,
  at,
  flat: true,
  ...more,
});
const rowLine = (key: string, sprite: string, y: number) =>
  flat(key, sprite, tileAt(4, y), { shift: [0.25, 0] });
const columnLine = (key: string, sprite: string, x: number) =>
  flat(key, sprite, tileAt(x, 3), { shift: [0, -0.25] });

function marks({ kind, columns, rows }: Chart, [column, row]: Spot | readonly []): Piece[] {
  return [
    ...columns.map((x, at) =>
      flat(`column ${at}`, PEG, tileAt(LEFT + at, BOTTOM + 1), { label: math`${x}`, lit: at === column }),
    ),
    ...rows.map((y, at) => {
      const place = [
        `row ${at}`,
        kind === 'pictures' ? nth(PICTURES, y)[0] : PEG,
        tileAt(LEFT - 1, BOTTOM - at),
      ] as const;
      return flat(...place, kind === 'pictures' ? { size: 0.55 } : { label: math`${y}`, lit: at === row });
    }),
  ];
}

function scrap(chart: Chart, tile: number): Piece[] {
  const [[column, row], at] = [spotOf(tile), tileAt(4, 0)];
  const paper = flat('scrap', SCRAP, at, { shift: [0.5, -0.3], over: true, lit: true });
  if (chart.kind !== 'pictures') {
    const value = clueAt(chart, [column, row]);
    const labels = { sum: math`? + ? = ${value}`, product: math`? × ? = ${value}`, point: value };
    return [{ ...paper, label: labels[chart.kind] }];
  }
  const [sprite] = nth(PICTURES, nth(chart.rows, row));
  return [
    { ...paper, label: math`${nth(chart.columns, column)}`, labelShift: [0.5, 0] },
    flat(`picture ${tile}`, sprite, at, { shift: [0, -0.3], size: 0.55, over: true }),
  ];
}

export const ERRAND: Errand<Plan, State> = {
  name: msg`Buried treasure`,
  brief: msg`The map shows a row and a column. Stand where they cross, and dig!`,
  icon: SHOVEL,
  sprites: [
    SHOVEL,
    HOLE,
    SCRAP,
    GRID,
    PEG,
    ACROSS,
    ALONG,
    AXIS_X,
    AXIS_Y,
    PAW,
    ...TREASURES,
    ...JUNK,
    ...PICTURES.map(([sprite]) => sprite),
  ],
  dressing: {
    token: art('gem'),
    lines: [
      msg`These questions were on the back of the map.`,
      msg`Every right answer digs up a gem.`,
      msg`Dig deep! The answer is down there.`,
    ],
  },

  lay(yard) {
    const { random, leg, paint, block } = yard;
    const chart = chartFor(yard);
    paint(TILES, 'path');
    block(tileAt(random.pick([0, 8]), random.pick([0, 6])));
    const clues = TILES.map((tile) => plain(clueAt(chart, spotOf(tile))));
    const buried = random
      .shuffle([...new Set(clues)])
      .slice(0, leg < 3 ? 2 : 3)
      .map((clue, turn) => ({
        tiles: TILES.filter((_, at) => clues[at] === clue),
        sprite: nth(TREASURES, yard.seed + 2 * leg + turn),
      }));
    return { chart, buried, misses: missesAtFirst(yard) };
  },
  start: ({ misses }) => ({ found: [], holes: [], misses }),
  isDone: ({ buried }, { found }) => found.length === buried.length,

  action(yard) {
    const { plan, state, mimi } = yard;
    if (!TILES.includes(mimi) || state.found.includes(mimi)) return undefined;
    const button = { word: msg`Dig`, icon: SHOVEL };

    const { tiles, sprite } = nth(plan.buried, state.found.length);
    if (tiles.includes(mimi))
      return {
        ...button,
        state: { found: [...state.found, mimi], holes: [], misses: 0 },
        sound: [...SOUND_EFFECTS.splat, ...SOUND_EFFECTS.item],
        burst: { sprite, at: mimi },
      };
    const [lines, clue] = [linesAt(plan.chart, spotOf(mimi)), clueAt(plan.chart, spotOf(mimi))];
    const here = plain(lines) === plain(clue) ? clue : math`${lines} = ${clue}`;
    return {
      ...button,
      state: { ...state, holes: [...new Set([...state.holes, mimi])], misses: state.misses + 1 },
      sound: SOUND_EFFECTS.splat,
      burst: { sprite: 'shared/puff', at: mimi },
      say: msg`No treasure! This spot is ${here}.`,
    };
  },
  hint: (yard) => ({ to: wanted(yard), moves: ['act'] }),

  task(yard) {
    const { chart } = yard.plan;
    const clue = clueAt(chart, spotOf(wanted(yard) ?? 0));
    return {
      pictures: msg`Dig where ${clue} cross.`,
      sum: msg`Dig where the sum is ${clue}.`,
      product: msg`Dig where the product is ${clue}.`,
      point: msg`Dig at ${clue}.`,
    }[chart.kind];
  },
  describe({ plan, mimi }) {
    if (!TILES.includes(mimi))
      return whereIs(msg`The place to dig`, lowest(TILES, (tile) => stepsApart(tile, mimi)) ?? 0, mimi);
    const here = linesAt(plan.chart, spotOf(mimi));
    return msg`This spot is ${here}.`;
  },
  draw(yard) {
    const { plan, state, mimi } = yard;
    const [{ chart }, goal] = [plan, wanted(yard)];
    const onPlot = goal !== undefined && TILES.includes(mimi);
    // The lines run through Mimi, or through the treasure for a child who needs them.
    const crossing = needsPaw(state) ? goal : onPlot ? mimi : undefined;
    const dug = (at: number, sprite: string, more: Partial<Piece>): Piece[] => [
      flat(`hole ${at}`, HOLE, at),
      // It is held up over Mimi's head until she walks on.
      { key: `${sprite} ${at}`, sprite, at, ...more, ...(at === mimi && { shift: [0, -1.3], over: true }) },
    ];
    return [
      flat('grid', GRID, tileAt(4, 3), { shift: [0.25, -0.25] }),
      ...(chart.kind === 'point'
        ? [
            rowLine('x axis', AXIS_X, BOTTOM - chart.rows.indexOf(0)),
            columnLine('y axis', AXIS_Y, LEFT + chart.columns.indexOf(0)),
          ]
        : []),
      ...(crossing === undefined
        ? []
        : [rowLine('row', ACROSS, yOf(crossing)), columnLine('column', ALONG, xOf(crossing))]),
      ...marks(chart, crossing === undefined ? [] : spotOf(crossing)),
      ...state.holes.flatMap((at) => dug(at, nth(JUNK, at), { size: 0.8, motion: 'wiggle' })),
      ...state.found.flatMap((at, turn) => dug(at, nth(plan.buried, turn).sprite, { motion: 'hop' })),
      ...(goal === undefined ? [] : scrap(chart, goal)),
      ...pawAt(needsPaw(state) && goal !== mimi ? goal : undefined),
      ...(needsPaw(state) && goal === mimi
        ? [{ key: 'shovel', sprite: SHOVEL, at: mimi, shift: [0.6, 0], over: true, motion: 'hop' } as const]
        : []),
    ];
  },
};
