import { overlayOpen } from '../../app/navigation/navigation';
import { useWindowEvent } from '../kit/hooks';

/** Calls `press` with the place in `digits` of a number key, whatever the keyboard's layout prints on it. */
export function useDigitKeys(digits: string, press: (index: number) => unknown): void {
  useWindowEvent('keydown', (event) => {
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const alone = !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (alone && !overlayOpen.value && digit && digits.includes(digit)) press(digits.indexOf(digit));
  });
}
