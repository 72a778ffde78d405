// The numbers that a child sees must lead to the move that the errand wants. Each test reads only what is drawn.
import { expect, test } from 'vitest';
import { layCourse } from '../../../rules/trip/course';
import { advance, nowIn, pastGate, startField, yardInPlay } from '../../../rules/trip/field';
import { goTo } from '../../../rules/trip/ways';
import { xOf, yOf } from '../../../rules/trip/yard';
import { stepsFrom } from '../../../rules/walking/routes';
import { plain } from '../../../rules/words/show';
import { sampleSize } from '../../../testing/sample-size';
import { WILDS } from '../wilds';
import { ERRAND as dig } from './dig';
import { ERRAND as ducklings } from './ducklings';
import { ERRAND as market } from './market';
import { ERRAND as meows } from './meows';
import { ERRAND as post } from './post';

/** `−0.5`, `1 3/4` or `10 − 7`. */
function valueOf(label): number {
  const [first, second] = plain(label).replaceAll(',', '').split(' − ');
  if (second) return valueOf(first) - valueOf(second);
  const terms = first.replace('−', '-').split(' ');
  return terms
    .map((term) => term.split('/').map(Number))
    .reduce((sum, [top, bottom = 1]) => sum + top / bottom, 0);
}

/** Before each press of Go to, on trips of every grade. */
function eachTurn(errand, check): void {
  let checked = 0;
  for (let seed = 0; seed < sampleSize(8, 1000); seed++) {
    const course = layCourse({ seed: seed * 7, legs: 3, grade: seed % 8 }, errand, WILDS['sunny-village']);
    for (let field = startField(course); field.leg < 3; field = pastGate(course, field))
      for (let yard; (yard = yardInPlay(course, field));) {
        const now = nowIn(course, field, yard);
        const labeled = (key) => errand.draw(now).filter((piece) => piece.key.startsWith(key) && piece.label);
        if (check({ ...now, labeled, to: errand.hint(now).to }) !== 'skipped') checked++;
        for (const move of goTo(course, field)) field = advance(course, field, move).field;
      }
  }
  expect(checked).toBeGreaterThan(20);
}

test('the next duckling has the smallest number, or the biggest in a yard with Gerald', () =>
  eachTurn(ducklings, ({ plan, labeled, to }) => {
    const line = labeled('duckling').sort((a, b) => valueOf(a.label) - valueOf(b.label));
    expect(new Set(line.map(({ label }) => valueOf(label))).size).toBe(line.length);
    expect(line.at(plan.countsDown ? -1 : 0).at).toBe(to);
  }));

test('counting on from two numbered houses gives the house that the mail is for', () =>
  eachTurn(post, ({ labeled, to }) => {
    const houses = labeled('house');
    const [a, b] = houses.flatMap(({ label }, place) =>
      label === '?' ? [] : [{ place, value: valueOf(label) }],
    );
    const steps = houses.findIndex(({ at }) => at === to) - a.place;
    expect(valueOf(labeled('mail')[0].label)).toBeCloseTo(
      a.value + (steps * (b.value - a.value)) / (b.place - a.place),
    );
  }));

test('the marks of the treasure’s column and row make what the map says', () =>
  eachTurn(dig, ({ plan: { chart }, labeled, to }) => {
    const x = valueOf(labeled('column').find(({ at }) => xOf(at) === xOf(to)).label);
    const clue = plain(labeled('scrap')[0].label).replaceAll('−', '-');
    if (chart.kind === 'pictures') return expect(clue).toBe(`${x}`);
    const y = valueOf(labeled('row').find(({ at }) => yOf(at) === yOf(to)).label);
    expect(clue).toBe(
      { sum: `? + ? = ${x + y}`, product: `? × ? = ${x * y}`, point: `(${x}, ${y})` }[chart.kind],
    );
  }));

test('a customer is served when the crates’ numbers add up to the order', () =>
  eachTurn(market, ({ plan, state, labeled, to }) => {
    const [bubble] = labeled('bubble');
    if (to !== bubble.at) return 'skipped';
    const taken = state.held.map((pack) => valueOf(labeled('crate')[plan.packs.indexOf(pack)].label));
    expect(taken.reduce((sum, one) => sum + one)).toBeCloseTo(valueOf(bubble.label));
    expect(valueOf(labeled('held')[0].label)).toBeCloseTo(valueOf(bubble.label));
  }));

test('a meow shows, with no sound, the steps to the place that Mimi should try', () =>
  eachTurn(meows, ({ grid, mimi, labeled, to }) => {
    const [ear] = labeled('ear');
    if (ear.label === '?') return 'skipped';
    expect(valueOf(ear.label)).toBe(stepsFrom(grid, to).get(mimi));
  }));
