import type { Value } from '../../../rules/questions/value';
import { written, type Room } from '../../../rules/shrines/ice/room';
import { lengthText } from '../../../rules/shrines/ice/words';
import { MathText } from '../../questions/math-text';

interface Props {
  room: Room;
  of: Value;
  class: string;
  style?: Record<string, string | number>;
}

/** A mixed number, hundredths or finer, which a narrow block has no room to show. */
const WIDE = / |\.\d\d|\d{3}/;

export function Length({ room, of, ...looks }: Props) {
  return (
    <span {...looks} data-wide={WIDE.test(written(room, of).text) ? '' : undefined}>
      <MathText text={lengthText(room, of)} />
    </span>
  );
}
