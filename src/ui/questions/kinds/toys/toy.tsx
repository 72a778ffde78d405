import type { ComponentChildren, HTMLAttributes } from 'preact';
import { useRef } from 'preact/hooks';
import type { Text } from '../../../../rules/words/text';
import { preventFling } from '../../../kit/use-drag';
import { useSize } from '../../../kit/use-size';
import { useWords } from '../../../kit/use-words';
import type { Size } from '../../figures/parts/drawing';
import './pieces.css';
import './toy.css';

/** The newest value that was there. A toy keeps its layout by it, so that nothing jumps under the verdict. */
export function useKept<T>(value: T | undefined): T | undefined {
  const kept = useRef(value);
  return (kept.current = value ?? kept.current);
}

/** The rest of a toy may scroll the page. */
function holdStill(touch: TouchEvent): void {
  const isCarrying = (touch.currentTarget as Element).querySelector('.in-hand');
  if (isCarrying || (touch.target as Element).closest('.toy-board')) preventFling(touch);
}

interface Props {
  /** It names its class, and is its `data-toy`. */
  name: string;
  label: Text;
  /** What lies there, for a screen reader. Like the picture, it works nothing out. */
  state: Text;
  /** Missing in a still picture. */
  controls: ComponentChildren;
  /** For a board that wants height more than width: in a wide box its buttons stand at its side. */
  sideButtons?: boolean;
  children: ComponentChildren;
}

/** The frame of every toy, which fills its box: something to handle, and buttons that do the same by tap or key. */
export function Toy({ name, label, state, controls, sideButtons, children }: Props) {
  const [ref, { width, height }] = useSize();
  const { spoken } = useWords();
  const buttons = useKept(controls);
  const beside = sideButtons && width > Math.max(390, 1.3 * height);
  const role = controls
    ? { role: 'group' as const, 'aria-label': spoken(label), 'data-testid': 'toy', 'data-repeats': true }
    : { role: 'img' as const, 'aria-label': spoken([label, state]) };
  return (
    <div
      ref={ref}
      class={`toy toy-${name} ${controls ? '' : 'still'} ${beside ? 'beside' : ''}`}
      data-toy={name}
      onTouchMove={holdStill}
      {...role}
    >
      {children}
      {buttons && <div class="toy-controls">{buttons}</div>}
      {controls && (
        <p class="unseen" role="status">
          {spoken(state)}
        </p>
      )}
    </div>
  );
}

type BoardProps = Omit<HTMLAttributes<HTMLDivElement>, 'children'> & {
  children(size: Size): ComponentChildren;
};

/** Takes the room that there is, and has its children drawn for it in pixels, so that numbers and targets keep their size. */
export function Board({ children, ...attributes }: BoardProps) {
  const [ref, size] = useSize();
  return (
    <div {...attributes} ref={ref} class="toy-board" data-testid="toy-board">
      {size.width > 0 && size.height > 0 && children(size)}
    </div>
  );
}

export function Art({ children }: { children: ComponentChildren }) {
  return (
    <svg class="toy-art" aria-hidden="true">
      {children}
    </svg>
  );
}
