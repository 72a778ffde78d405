import { sizeOf, type Span } from './spans';

export const HEATS = ['so-close', 'hot', 'warm', 'not-quite'] as const;
export type Heat = (typeof HEATS)[number];

/** How far from the secret a guess is, for each word. */
export type Legend = Record<Heat, Span>;

/** In a range of more numbers, fixed distances would make Hard a lottery. */
const MOST_WITH_FIXED_LEGEND = 100;

export const legendShrinks = (range: Span) => sizeOf(range) > MOST_WITH_FIXED_LEGEND;

export function legendFor(range: Span, stillPossible: number): Legend {
  const count = legendShrinks(range) ? stillPossible : sizeOf(range);
  const reach = (least: number, share: number) => Math.max(least, Math.floor(count / share));
  const [close, hot, warm] = [reach(1, 20), reach(2, 8), reach(3, 3)];
  return {
    'so-close': { min: 1, max: close },
    hot: { min: close + 1, max: hot },
    warm: { min: hot + 1, max: warm },
    'not-quite': { min: warm + 1, max: Infinity },
  };
}

export function heatAt(distance: number, legend: Legend): Heat {
  return HEATS.find((heat) => distance <= legend[heat].max) ?? 'not-quite';
}
