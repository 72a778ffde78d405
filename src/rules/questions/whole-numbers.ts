export function greatestCommonFactor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : greatestCommonFactor(b, a % b);
}

export function leastCommonMultiple(a: number, b: number): number {
  return Math.abs(a * b) / greatestCommonFactor(a, b);
}

/** Place 0 is the ones, 1 the tens, 2 the hundreds. */
export function digitAt(number: number, place: number): number {
  return Math.floor(Math.abs(number) / 10 ** place) % 10;
}

/** To the nearest multiple of `unit`. Halfway rounds up. */
export function roundTo(number: number, unit: number): number {
  return Math.round(number / unit) * unit;
}

/** Every whole number from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
