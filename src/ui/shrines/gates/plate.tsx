import { math } from '../../../rules/words/math';
import { MathText } from '../../questions/math-text';
import { plateSpots } from './cast';
import { styleOf, type Layout } from './layout';
import { squareAt } from './scarabs';
import { Sprite } from '../../kit/sprite';

interface Props {
  stop: number;
  wanted: number;
  /** How many have come to stand on it. */
  come?: number;
  /** They have been counted. */
  judged: boolean;
  /** The door's number is on the door, and is no remainder. */
  isDoor?: boolean;
  layout: Layout;
}

/** A dish with a hollow for each scarab that it wants. */
export function Plate({ stop, wanted, come = 0, judged, isDoor, layout }: Props) {
  const isWrong = judged && come !== wanted;
  const verdict = isWrong ? 'wrong' : judged ? 'right' : '';
  return (
    <>
      <div class={`gates-plate ${verdict} ${isDoor ? 'door' : ''}`} style={styleOf(layout.plate(stop))}>
        {(judged || !isDoor) && (
          <b class="gates-tag">
            <MathText text={isWrong ? math`${come} ≠ ${wanted}` : isDoor ? wanted : math`R ${wanted}`} />
          </b>
        )}
      </div>
      {plateSpots(stop, wanted, come, layout)
        .slice(0, wanted)
        .map((spot, at) => (
          <Sprite key={at} name="shrine-gates/hollow" class="gates-hollow" style={squareAt(spot)} />
        ))}
    </>
  );
}
