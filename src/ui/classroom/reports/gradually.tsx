import { signal, useSignal } from '@preact/signals';
import { toChildArray, type ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useWindowEvent } from '../../kit/hooks';

const printings = signal(0);

/** Whether printing has begun since the component first showed. */
function useWasPrinted(): boolean {
  const before = useRef(printings.peek());
  useWindowEvent('beforeprint', () => printings.value++);
  return printings.value > before.current;
}

/** What only paper shows is not made until it is printed. */
export function OnPaper({ children }: { children(): ComponentChildren }) {
  return <>{useWasPrinted() && <div class="print-only">{children()}</div>}</>;
}

/** Adds one of its children with each frame, so that the page never stands still for all of them. Paper gets them all. */
export function Gradually({ atOnce, children }: { atOnce: number; children: ComponentChildren }) {
  const parts = toChildArray(children);
  const added = useSignal(atOnce);
  const count = useWasPrinted() ? parts.length : added.value;
  useEffect(() => void (count < parts.length && added.value++));
  return <>{parts.slice(0, count)}</>;
}

/** Nothing renders while `print` runs, so what is missing is added first. */
export async function printWhole(): Promise<void> {
  printings.value++;
  await Promise.resolve();
  print();
}
