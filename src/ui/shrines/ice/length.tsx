import type { Value } from '../../../rules/questions/value';
import { written, type Room } from '../../../rules/shrines/ice/room';
import { lengthText } from '../../../rules/shrines/ice/words';
import { useSize } from '../../kit/use-size';
import { MathText } from '../../questions/math-text';

interface Props {
  room: Room;
  of: Value;
}

export function Length({ room, of, ...looks }: Props & { class?: string }) {
  return (
    <span {...looks}>
      <MathText text={lengthText(room, of)} />
    </span>
  );
}

/** A mixed number, hundredths or finer, which a narrow block has no room to show. */
const WIDE = / |\.\d\d|\d{3}/;

/** The length on a block, where it fits. However narrow its blocks are, a row `always` gives their length once. */
export function BlockLength({ room, of, always }: Props & { always?: boolean }) {
  const [ref, { width, height }] = useSize();
  const fits = height >= 38 && width >= (WIDE.test(written(room, of).text) ? 56 : 30);
  return (
    <div ref={ref} class="ice-size">
      {(always || fits) && <Length room={room} of={of} />}
    </div>
  );
}
