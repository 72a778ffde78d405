// Two pieces that make a larger shape when they are pushed together.
import { msg } from '@lingui/core/macro';
import { areaOf, boundsOf, heading, middleOf } from '../../../../rules/questions/geometry';
import { isOnBoard } from '../../../../rules/questions/kinds/shape';
import { type Corners, TRAITS } from '../../../../rules/questions/kinds/shape/conditions';
import {
  type CardDraft,
  defineMistake,
  type Message,
  mistake,
  moved,
  onPegs,
  type Phrase,
  plane,
  polygon,
  type Random,
  range,
  regular,
  roundTo,
  toward,
  turned,
} from '../../../../rules/questions/kit';
import { allOf } from '../../../../rules/words/lists';
import { onCard } from '../../common/on-card';
import { pegs } from '../../common/pegs';
import { centered, drawPaints, FRAME } from './drawing';
import { inCorner } from './outlines';
import { FAMILIES, having } from './words';

export const CANNOT_PICTURE_THE_JOIN = defineMistake('cannot-picture-the-join', {
  name: msg`Does not yet picture how pieces fit together`,
  tip: msg`Slide real pieces together, trace around the outside, and lift them off.`,
});

export interface Piece {
  name: Message;
  points: Corners;
}

export interface Join {
  whole: Piece;
  pieces: [Piece, Piece];
}

const named = (name: Message) => (points: Corners | string) => ({
  name,
  points: typeof points === 'string' ? pegs(points) : points,
});
const [triangle, square, rectangle, hexagon, disk] = [
  FAMILIES.triangle,
  FAMILIES.square,
  FAMILIES.rectangle,
  FAMILIES.hexagon,
  FAMILIES.circle,
].map(({ name }) => named(name)) as [Maker, Maker, Maker, Maker, Maker];
type Maker = ReturnType<typeof named>;
const trapezoid = named(msg`a trapezoid`);
const house = named(msg`a house shape`);
const half = named(msg`a half circle`);
const quarter = named(msg`a quarter circle`);

const arc = (from: number, to: number) =>
  range(from / 10, to / 10).map((step) => toward([2, 2], 10 * step, 2));
const join = (whole: Piece, ...pieces: [Piece, Piece]): Join => ({ whole, pieces });
const SIX = regular(6, 2);

export const SIMPLE_JOINS = [
  join(square('00 30 33 03'), triangle('00 30 33'), triangle('00 33 03')),
  join(square('00 40 44 04'), rectangle('00 20 24 04'), rectangle('20 40 44 24')),
  join(rectangle('00 40 42 02'), triangle('00 40 42'), triangle('00 42 02')),
  join(rectangle('00 40 42 02'), square('00 20 22 02'), square('20 40 42 22')),
  join(triangle('00 40 23'), triangle('00 20 23'), triangle('20 40 23')),
  join(house('00 40 43 25 03'), rectangle('00 40 43 03'), triangle('03 43 25')),
  join(disk(arc(0, 350)), half(arc(0, 180)), half(arc(180, 360))),
];

export const JOINS = [
  ...SIMPLE_JOINS,
  join(trapezoid('00 50 33 03'), square('00 30 33 03'), triangle('30 50 33')),
  join(triangle('00 40 24'), trapezoid('00 40 32 12'), triangle('12 32 24')),
  join(hexagon(SIX), trapezoid(SIX.slice(0, 4)), trapezoid([...SIX.slice(3), ...SIX.slice(0, 1)])),
  join(half(arc(0, 180)), quarter([...arc(0, 90), [2, 2]]), quarter([...arc(90, 180), [2, 2]])),
  join(
    named(msg`an arch shape`)([...arc(0, 180), ...pegs('00 40')]),
    half(arc(0, 180)),
    rectangle('00 40 42 02'),
  ),
  join(
    named(msg`an ice cream shape`)([...arc(0, 180), [2, -2]]),
    half(arc(0, 180)),
    triangle([
      [0, 2],
      [2, -2],
      [4, 2],
    ]),
  ),
];

const step = named(msg`a step shape`);

/** Their pieces are wholes of smaller pieces themselves. */
export const SECOND_JOINS = [
  join(rectangle('00 60 64 04'), step('00 40 42 22 24 04'), step('40 60 64 24 22 42')),
  join(rectangle('00 60 62 02'), trapezoid('00 40 22 02'), trapezoid('40 60 62 22')),
  join(square('00 40 44 04'), step('00 40 42 22 24 04'), square('22 42 44 24')),
  join(step('00 40 42 22 24 04'), rectangle('00 20 22 24 04'), square('20 40 42 22')),
  join(house('00 40 42 24 02'), trapezoid('00 20 24 02'), trapezoid('20 40 42 24')),
  ...JOINS.slice(8, 10),
];

export function turnedJoin({ whole, pieces: [a, b] }: Join, degrees: number): Join {
  const turn = ({ name, points }: Piece) => ({ name, points: turned(points, degrees) });
  return join(turn(whole), turn(a), turn(b));
}

/** Names alone may not tell a listener what two pieces make, or what is missing. A curve's name does. */
export function clueTo({ points }: Piece, tell: (features: Phrase) => Message): Message[] {
  const told = ['sides', 'equalSides', 'rightAngles'] as const;
  return points.length > 6 ? [] : [tell(allOf(told.map((each) => having(each, TRAITS[each](points), 1))))];
}

export const cardFor = ({ name, points }: Piece) =>
  onCard(plane([polygon(centered(points))], { frame: FRAME }), name);

/** Three with other names, each once. */
export function othersThan(names: Message[], pieces: Piece[], random: Random): Piece[] {
  const left = random.shuffle(pieces).filter(({ name }) => !names.includes(name));
  return left.filter((piece, at) => left.findIndex(({ name }) => name === piece.name) === at).slice(0, 3);
}

export const joined = ({ pieces: [a, b] }: Join) =>
  plane([polygon(a.points, { fill: 'teal' }), polygon(b.points, { fill: 'yellow' })], { working: 1 });

export function pushTogether(joins: Join[], random: Random): CardDraft {
  const turn = 90 * random.int(0, 3);
  const all = JOINS.map((each) => turnedJoin(each, turn));
  const key = turnedJoin(random.pick(joins), turn);
  const {
    whole,
    pieces: [a, b],
  } = key;
  const [first, second, name] = [a.name, b.name, whole.name];
  // Pieces with the same names might make another of the wholes, if they were turned.
  const twins = all.filter(({ pieces }) => pieces[0].name === first && pieces[1].name === second);
  const others = othersThan(
    [name, ...twins.map((twin) => twin.whole.name)],
    all.map((each) => each.whole),
    random,
  );
  const apart = toward(
    [0, 0],
    heading(middleOf(a.points), middleOf(b.points)),
    Math.sqrt(areaOf(whole.points)) / 3,
  );
  const [left, right] = drawPaints(random);
  const corners = inCorner(whole.points);
  const description = [
    msg`Two pieces with matching sides: ${first} and ${second}.`,
    ...clueTo(whole, (features) => msg`Around them both there are ${features}.`),
  ];
  return {
    picture: {
      figure: plane([polygon(a.points, { fill: left }), polygon(moved(b.points, apart), { fill: right })]),
      description,
    },
    prompt: msg`Push them together. What do they make?`,
    answer: cardFor(whole),
    mistakes: others.map((other) =>
      mistake(
        CANNOT_PICTURE_THE_JOIN,
        cardFor(other),
        msg`Slide the pieces until they touch. Look at the outside.`,
      ),
    ),
    solution: msg`They make ${name}.`,
    steps: [msg`Put the matching sides together.`, msg`Trace around the outside.`],
    figure: joined(key),
    handsOn: corners.every((corner) => isOnBoard([7, 5], corner))
      ? () => ({
          ...onPegs({ asks: { like: corners }, key: corners, squares: true }),
          picture: {
            figure: onSquares(key),
            description,
          },
          prompt: msg`Join them. Make the big shape.`,
          mistakes: [],
        })
      : undefined,
  };
}

/** A square apart, on a grid that shows their sizes. */
function onSquares({ pieces: [a, b] }: Join) {
  const [way] = turned([[1, 0]], roundTo(heading(middleOf(a.points), middleOf(b.points)), 90));
  const both = inCorner([...a.points, ...moved(b.points, way ?? [1, 0])]);
  const { width, height } = boundsOf(both);
  const [first, second] = [both.slice(0, a.points.length), both.slice(a.points.length)];
  return plane([polygon(first, { fill: 'teal' }), polygon(second, { fill: 'yellow' })], {
    grid: [width, height],
  });
}
