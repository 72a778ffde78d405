import type { ComponentChildren } from 'preact';
import { useSize } from '../kit/use-size';

export interface Box {
  width: number;
  height: number;
}

interface Props {
  name: string;
  children: ComponentChildren | ((box: Box) => ComponentChildren);
  class: string;
  style?: Record<string, string | number>;
  onClick?(event: MouseEvent): void;
  onPointerMove?(event: PointerEvent): void;
}

/**
 * A box whose size comes from outside, in place of the container units that Safari 15.4 lacks. `--NAME-w`, `--NAME-h`
 * and `--NAME-min` are a hundredth of its width, its height and its shorter side. Its children wait for them, so that
 * nothing slides in from a size of zero.
 */
export function Measured({ name, style, children, ...rest }: Props) {
  const [ref, box] = useSize();
  const units = {
    [`--${name}-w`]: `${box.width / 100}px`,
    [`--${name}-h`]: `${box.height / 100}px`,
    [`--${name}-min`]: `${Math.min(box.width, box.height) / 100}px`,
  };
  return (
    <div {...rest} ref={ref} style={{ ...style, ...units }}>
      {box.width > 0 && (typeof children === 'function' ? children(box) : children)}
    </div>
  );
}
