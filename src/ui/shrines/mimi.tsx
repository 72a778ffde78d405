import { Sprite } from '../kit/sprite';
import './mimi.css';

/** `side` and `pounce` face right. Those that end in 1 and 2 are the steps of a walk. */
export type Pose =
  | 'idle'
  | 'cheer'
  | 'hurt'
  | 'pounce'
  | 'side'
  | 'up'
  | `${'side' | 'up' | 'down'}-${1 | 2}`;

interface Props {
  pose?: Pose;
  /** It gives her a width. She is square, with her feet at 93% of her height. */
  class?: string;
  style?: Record<string, string>;
}

/** One element through every pose, so that a change of pose restarts no animation. */
export function Mimi({ pose = 'idle', class: className = '', style }: Props) {
  return (
    <span class={`shrine-mimi ${className}`} style={style} data-pose={pose}>
      <Sprite name={pose === 'idle' ? 'shared/mimi' : `shared/mimi-${pose}`} />
    </span>
  );
}
