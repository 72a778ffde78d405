import { msg, plural } from '@lingui/core/macro';
import type { Point } from '../../point';
import { sum } from '../../questions/whole-numbers';
import { allOf } from '../../words/lists';
import { math } from '../../words/math';
import type { Formula, Message, Text } from '../../words/text';
import { areaOf, type Field, type Rect } from './field';
import { bareSquares, type Bed, type Plan } from './plan';
import { seedsFor, spareIn } from './sow';

const MOST_ADDENDS = 5;

function added(numbers: readonly number[]): Formula {
  const terms = numbers.map((number) => math`${number}`).reduce((left, right) => math`${left} + ${right}`);
  return math`${terms} = ${sum(numbers)}`;
}

/** Its rows times the squares in each, or the rows added up. */
export function areaFormula({ adds }: Field, { w, h }: Rect): Formula {
  const addends = h > 1 ? Array<number>(h).fill(w) : Array<number>(w).fill(1);
  const reads = addends.length > 1 && addends.length <= MOST_ADDENDS;
  return adds && reads ? added(addends) : math`${h} × ${w} = ${w * h}`;
}

export const equations = (field: Field, { beds }: Plan): Formula[] => [
  ...beds.map((bed) => areaFormula(field, bed)),
  ...(field.pond ? [added(beds.map(areaOf))] : []),
];

export function placeOf({ x, y }: Point): Message {
  const [row, column] = [y + 1, x + 1];
  return msg`row ${row}, column ${column}`;
}

function extentOf(rect: Rect): Message {
  const [{ w, h }, place] = [rect, placeOf(rect)];
  return msg`${w} wide and ${h} long, from ${place}`;
}

export function describeRoom({ w, h, pond, sacks }: Field): Text {
  const seeds = allOf(sacks.map((count) => math`${count}`));
  const extent = pond && extentOf(pond);
  return [
    msg`Cover the field with beds. Give each bed a sack with one seed for every square.`,
    msg`The field is ${w} wide and ${h} long.`,
    extent ? msg`A pond is ${extent}.` : [],
    msg`The sacks hold ${seeds} seeds.`,
  ];
}

export function describeBed(field: Field, bed: Bed): Message {
  const [extent, seeds] = [extentOf(bed), seedsFor(field, bed)];
  return seeds ? msg`A bed ${extent}, has the sack of ${seeds}.` : msg`A bed ${extent}, needs a sack.`;
}

export function describePlan(field: Field, plan: Plan): Text {
  const place = plan.stake && placeOf(plan.stake);
  const seeds = field.sacks[plan.hand ?? -1];
  return [
    place ? msg`One corner is at ${place}. Pick the opposite corner.` : [],
    seeds ? msg`You are holding the sack of ${seeds}.` : [],
    plan.beds.map((bed) => describeBed(field, bed)),
    bareSquares(field, plan) ? msg`Some soil has no bed yet.` : msg`Beds cover the whole field.`,
  ];
}

export function describeRun(field: Field, plan: Plan): Text {
  const wrong = plan.beds.filter((bed) => spareIn(field, bed));
  if (!wrong.length)
    return bareSquares(field, plan) ? describePlan(field, plan) : msg`The whole field is in bloom!`;
  return wrong.map((bed) => {
    const [{ w, h }, area, seeds] = [bed, areaOf(bed), seedsFor(field, bed)];
    const off = Math.abs(seeds - area);
    return [
      msg`The bed of ${h} by ${w} needs ${area}, and its sack held ${seeds}.`,
      seeds < area
        ? msg`That left ${plural(off, { one: '# square', other: '# squares' })} bare.`
        : msg`The birds got ${plural(off, { one: '# seed', other: '# seeds' })}.`,
    ];
  });
}
