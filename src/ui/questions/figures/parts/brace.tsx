export const BRACE_DEPTH = 10;

/** A curly brace that stands on the line from 0, 0 to `length`, 0 and points up. */
export function Brace({ length, transform }: { length: number; transform: string }) {
  const rise = BRACE_DEPTH / 2;
  const curl = Math.min(7, length / 4);
  const arm = length / 2 - 2 * curl;
  const up = `q0 ${-rise} ${curl} ${-rise}h${arm}q${curl} 0 ${curl} ${-rise}`;
  const down = `q0 ${rise} ${curl} ${rise}h${arm}q${curl} 0 ${curl} ${rise}`;
  return <path d={`M0 0${up}${down}`} transform={transform} />;
}
