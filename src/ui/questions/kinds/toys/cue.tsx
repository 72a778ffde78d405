import { useEffect, useState } from 'preact/hooks';
import type { Point } from '../../../../rules/point';
import { Sprite } from '../../../kit/sprite';
import './cue.css';
import { px } from './px';

/** Long enough to read the question. A child who is merely thinking soon learns to look past it. */
const WAITS_MS = 2500;

interface Props {
  /** Where on the board. Without it, the middle of its parent. */
  at?: Point;
  /** How far it drags. Without it, it taps. */
  by?: Point;
}

/** A paw that shows how to begin on a toy that nobody has touched. Where it goes never depends on the key. */
export function Cue({ at, by }: Props) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), WAITS_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!due) return null;
  const style = px({ left: at?.x ?? '50%', top: at?.y ?? '50%', '--x': by?.x ?? 0, '--y': by?.y ?? 0 });
  return (
    <span class={`toy-cue ${by ? 'drags' : 'taps'}`} style={style}>
      <Sprite name="shared/pointing-paw" />
    </span>
  );
}
