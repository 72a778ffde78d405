import { math } from '../../../rules/words/math';
import { Sprite } from '../../kit/sprite';
import { MathText } from '../../questions/math-text';

/** A gate has an opening for each lane. */
export function GateFace({ lanes }: { lanes: number | '?' }) {
  return (
    <span class="gates-face gate">
      <Sprite name="shrine-gates/gate" class="gates-art" />
      <b>
        <MathText text={math`÷ ${lanes}`} />
      </b>
      <span class="gates-openings">
        {Array.from({ length: lanes === '?' ? 0 : lanes }, (_, at) => (
          <i key={at} />
        ))}
      </span>
    </span>
  );
}

/** A number of scarabs, on the herd's banner or on the door's slab. */
export function CountFace({ on, count }: { on: 'banner' | 'slab'; count: number | '?' }) {
  return (
    <span class={`gates-face ${on}`}>
      <Sprite name={`shrine-gates/${on}`} class="gates-art" />
      <b>{count}</b>
      <Sprite name="shrine-gates/scarab" class="gates-badge" />
    </span>
  );
}
