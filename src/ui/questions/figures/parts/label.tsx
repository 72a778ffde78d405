import { sum } from '../../../../rules/questions/whole-numbers';
import { lineUp, moveTo, type Size } from './drawing';

export const TEXT = 19;
const FRACTION_SCALE = 0.9;
const PIECES = /((?:\d+|\?)\/(?:\d+(?:,\d{3})*|\?)|÷)/;

/** Fredoka's widths in ems, so that a layout needs no page to measure on. */
const WIDTHS: readonly [characters: string, ems: number][] = [
  [" .,:'’ijI", 0.24],
  ['()[]l', 0.34],
  ['1frt-²³', 0.4],
  ['×=?$s', 0.47],
  ['+5ck', 0.51],
  ['ABCDEFGHKNOPRTUVXY', 0.67],
  ['%mwMQW', 0.82],
];
const USUAL_WIDTH = 0.56;

function emsOf(text: string): number {
  const widthOf = (letter: string) => WIDTHS.find(([letters]) => letters.includes(letter))?.[1];
  return sum(Array.from(text, (letter) => widthOf(letter) ?? USUAL_WIDTH));
}

const isFraction = (piece: string) => piece !== '÷' && PIECES.test(piece);

function piecesOf(text: string, size: number) {
  const ems = (piece: string) =>
    isFraction(piece) ? Math.max(...piece.split('/').map(emsOf)) * FRACTION_SCALE + 0.2 : emsOf(piece);
  return lineUp(text.split(PIECES).filter(Boolean), (piece) => ems(piece) * size);
}

/** The room a label takes, with its badge if it is highlighted. */
export function measure(text: string, size = TEXT, highlight = false): Size {
  const { spots, length } = piecesOf(text, size);
  const height = size * (spots.some(({ item }) => isFraction(item)) ? 1.85 : 1);
  if (!highlight) return { width: length, height };
  return { width: Math.max(length + 10, size + 6), height: height + 6 };
}

export const widest = (texts: string[], size = TEXT) =>
  Math.max(0, ...texts.map((text) => measure(text, size).width));

export const tallest = (texts: string[], size = TEXT) =>
  Math.max(0, ...texts.map((text) => measure(text, size).height));

function Piece({ text, x, width, size }: { text: string; x: number; width: number; size: number }) {
  const words = (said: string, middle: number, y: number, fontSize: number) => (
    <text x={middle} y={y + fontSize * 0.35} font-size={fontSize}>
      {said}
    </text>
  );
  if (!PIECES.test(text)) {
    // SVG drops the spaces at either end, so what is left is centered on its own place.
    const shift = (emsOf(text.trimEnd()) - emsOf(text.trimStart())) / 2;
    return text.trim() ? words(text.trim(), x + shift * size, 0, size) : null;
  }
  const bar = <path d={`M${x - width / 2 + 1} 0h${width - 2}`} stroke-width={size * 0.1} />;
  const [top = '', bottom = ''] = text.split('/');
  return (
    <g class="drawn-sign">
      {bar}
      {text === '÷' ? (
        // The font's own sign has dots so close to its bar that it passes for a plus.
        <path d={`M${x} ${-size * 0.27}h0m0 ${size * 0.54}h0`} stroke-width={size * 0.19} />
      ) : (
        <>
          {words(top, x, -size * 0.5, size * FRACTION_SCALE)}
          {words(bottom, x, size * 0.5, size * FRACTION_SCALE)}
        </>
      )}
    </g>
  );
}

interface Props {
  text: string;
  /** The label's middle. */
  x: number;
  y: number;
  size?: number;
  /** On a yellow badge. */
  highlight?: boolean;
  /** On a patch of paper, which hides the lines that pass behind it. */
  backed?: boolean;
  class?: string;
}

/** Plain-text math, with fractions stacked. */
export function Label({ text, x, y, size = TEXT, highlight, backed, class: className }: Props) {
  if (!text) return null;
  const { spots, length } = piecesOf(text, size);
  const { width, height } = measure(text, size, highlight);
  const backing = highlight ? 'color-1 thin' : backed && 'paper unlined';
  return (
    <g class={className} transform={moveTo(x, y)}>
      {backing && (
        <rect class={backing} x={-width / 2} y={-height / 2} width={width} height={height} rx={7} />
      )}
      {spots.map((spot, index) => (
        <Piece key={index} text={spot.item} x={spot.middle - length / 2} width={spot.length} size={size} />
      ))}
    </g>
  );
}
