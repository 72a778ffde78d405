import { useSize } from '../../../kit/use-size';
import type { Table } from './fitting';

const fontSizeOf = (element: Element) => parseFloat(getComputedStyle(element).fontSize);

/** Measures the box that cards lie in. */
export function useTable() {
  const [ref, size] = useSize();
  const em = Math.min(...[document.documentElement, ref.current ?? document.body].map(fontSizeOf));
  return [ref, { ...size, em } satisfies Table] as const;
}
