import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { describe, expect, it } from 'vitest';
import { isWithinBounds } from '../../../content/skills/testing/figure-bounds';
import { worded } from '../../../rules/questions/figure';
import { sampleSize } from '../../../testing/sample-size';
import { FigureView } from './figure-view';
import { EXAMPLES, figuresOfSkills } from './testing/examples';

const draw = (figure, label?) => render(h(FigureView, { figure, label }));
const all = (svg, pattern) => Array.from(svg.matchAll(pattern), (match) => match[1]);
const tally = (svg, ...classes) =>
  classes.map((name) => all(svg, new RegExp(`class="(${name})[ "]`, 'g')).length);
const texts = (svg) => all(svg, /<text[^>]*>([^<]*)/g);
const numbers = (svg, pattern) => all(svg, pattern).map(Number);

describe('every figure', () => {
  it('has examples of every kind that a skill draws, which keep to their bounds', () => {
    const kindsIn = (figures) => new Set(figures.map(({ kind }) => kind));
    expect([...kindsIn(figuresOfSkills(1))].filter((kind) => !kindsIn(EXAMPLES).has(kind))).toEqual([]);
    expect(EXAMPLES.filter((figure) => !isWithinBounds(worded(figure)))).toEqual([]);
  });

  it('is a described image with real numbers and no inline style', () => {
    for (const figure of [...EXAMPLES, ...figuresOfSkills(sampleSize(1, 15))]) {
      const svg = draw(figure);
      expect(svg).toMatch(/^<svg class="figure ?" role="img" aria-label="[^"]+" viewBox="[-\d ]+">/);
      expect(svg).not.toMatch(/NaN|Infinity|undefined|style|(width|height)="-/);
    }
  });

  it('gives nothing away when it is the question', () => {
    const svg = draw({ kind: 'base-ten-blocks', piles: [{ hundreds: 0, tens: 3, ones: 4 }] }, 'Some blocks');
    expect(all(svg, /aria-label="([^"]*)/g)).toEqual(['Some blocks']);
    expect(texts(svg)).toEqual([]);
  });
});

describe('each kind', () => {
  it('puts a point where its numbers say, on axes with scales', () => {
    const axis = (to, step) => ({ from: 0, to, step, name: 'Cups' });
    const points = [
      [0, 0],
      [4, 40],
      [1, 30],
    ].map((at) => ({ at }));
    const svg = draw({ kind: 'coordinates', x: axis(4, 1), y: axis(40, 10), points, paths: [] });
    const shareOf = (side) => {
      const [origin, corner, point] = numbers(svg, new RegExp(`class="point[^>]*${side}="([^"]*)`, 'g'));
      return (point - origin) / (corner - origin);
    };
    expect(shareOf('cx')).toBeCloseTo(0.25);
    expect(shareOf('cy')).toBeCloseTo(0.75);
  });

  it('loads a balance with a box for each letter and a weight for each number', () => {
    const svg = draw({ kind: 'balance', pans: [['x', 'x', '3'], ['11']], down: 'right' });
    expect(tally(svg, 'box', 'weight')).toEqual([2, 2]);
    expect(svg).toContain('The right pan is lower.');
  });

  it('fills ten frames and crosses out the last counters', () => {
    const svg = draw({ kind: 'ten-frames', parts: [8, 5], crossedOut: 3 });
    expect(tally(svg, 'counter color-0', 'counter color-1', 'counter color-1 taken', 'cross')).toEqual([
      8, 5, 3, 3,
    ]);
    expect(svg).toContain('Two ten frames. Counters: 8 and 5, 3 crossed out.');
  });

  it('piles up flats, rods and cubes', () => {
    const piles = [
      { hundreds: 2, tens: 7, ones: 6 },
      { hundreds: 0, tens: 1, ones: 11 },
    ];
    const svg = draw({ kind: 'base-ten-blocks', piles });
    expect(tally(svg, 'flat', 'rod color-0', 'rod color-1', 'cube color-0', 'cube color-1')).toEqual([
      2, 7, 1, 6, 11,
    ]);
  });

  it('draws a number line to scale, and a sketch evenly', () => {
    const marks = [0, 1, 4].map((at) => ({ at, label: `${at}` }));
    const line = {
      kind: 'number-line',
      from: 0,
      to: 4,
      spaces: 4,
      marks,
      jumps: [{ from: 4, to: 1, label: '−3' }],
    };
    const middleMark = (svg) => {
      const [first, middle, last] = numbers(svg, /class="point[^>]*cx="([^"]*)/g);
      return (middle - first) / (last - first);
    };
    expect(tally(draw(line), 'tick', 'jump')).toEqual([5, 1]);
    expect(middleMark(draw(line))).toBeCloseTo(0.25);
    expect(middleMark(draw({ ...line, sketch: true }))).toBeCloseTo(0.5);
  });

  it('splits an array', () => {
    const svg = draw({ kind: 'array', rows: 7, columns: 8, splitAfter: 5 });
    expect(tally(svg, 'counter color-0', 'counter color-1')).toEqual([35, 21]);
    expect(texts(svg)).toEqual(['8', '7']);
  });

  it('labels each part of an area', () => {
    const svg = draw({ kind: 'area-model', rows: ['3'], columns: ['40', '7'], cells: [['120', '21']] });
    expect(tally(svg, 'part')).toEqual([2]);
    expect(texts(svg)).toEqual(['40', '7', '3', '120', '21']);
  });

  it('rings equal groups', () => {
    const svg = draw({ kind: 'equal-groups', groups: 5, size: 7, leftOver: 2 });
    expect(tally(svg, 'ring', 'counter color-0', 'counter color-1')).toEqual([5, 35, 2]);
  });

  it('shades fraction bars in alternating colors, and stacks the label', () => {
    const svg = draw({
      kind: 'fraction-bars',
      bars: [{ parts: 8, shaded: [2, 2, 2], crossedOut: 1, label: '5/8' }],
    });
    expect(tally(svg, 'shaded color-0', 'shaded color-1', 'cross')).toEqual([4, 2, 1]);
    expect(texts(svg)).toEqual(['5', '8']);
  });

  it('shades hundred grids', () => {
    const svg = draw({
      kind: 'hundred-grid',
      grids: [{ shaded: [100] }, { shaded: [30, 7], crossedOut: 4 }],
    });
    expect(tally(svg, 'shaded color-0', 'shaded color-1', 'cross')).toEqual([130, 7, 4]);
  });

  it('pairs the ticks of a double number line', () => {
    const ticks = [
      { at: 0, top: '0', bottom: '0' },
      { at: 1, top: '6', bottom: '?' },
    ];
    const svg = draw({ kind: 'double-number-line', topName: 'cups', bottomName: 'pies', ticks });
    expect(tally(svg, 'tick', 'point')).toEqual([2, 4]);
    expect(svg).toContain('six goes with unknown');
  });

  it('highlights the next step of an expression, and draws its own ÷', () => {
    const svg = draw({
      kind: 'expression',
      lines: [{ text: '1 + 8 ÷ 4', focus: '8 ÷ 4' }, { text: '1 + 2' }],
    });
    expect(texts(svg)).toEqual(['1 +', '8', '4', '=', '1 + 2']);
    expect(tally(svg, 'color-1', 'drawn-sign')).toEqual([1, 1]);
  });

  it('keeps equal bars equal when it widens a thin part', () => {
    const parts = (...sizes) => ({ parts: sizes.map((size) => ({ size, label: `${size}` })) });
    const svg = draw({ kind: 'bar-model', rows: [parts(500), parts(499, 1)] });
    const [whole, most, rest] = numbers(svg, /class="part[^>]* width="([^"]*)/g);
    expect(most + rest).toBeCloseTo(whole);
    expect(rest).toBeGreaterThan(15);
  });

  it('names the places and puts a point before the tenths', () => {
    const svg = draw({ kind: 'place-value-chart', places: [1, 0, -1], rows: [{ digits: ['', '4', '5'] }] });
    expect(texts(svg)).toEqual(['tens', 'ones', 'tenths', '4', '5']);
    expect(tally(svg, 'point')).toEqual([1]);
  });

  it('crosses out regrouped digits only in a difference', () => {
    const columns = {
      kind: 'column-method',
      above: ['4', '12'],
      top: ['5', '2'],
      bottom: ['', '7'],
      result: ['4', '5'],
    };
    expect(tally(draw({ ...columns, operator: '−' }), 'cross')).toEqual([2]);
    expect(tally(draw({ ...columns, operator: '+' }), 'cross')).toEqual([0]);
  });
});
