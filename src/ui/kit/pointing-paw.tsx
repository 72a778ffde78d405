import { Illustration } from './illustration';
import './pointing-paw.css';

/** Points at the middle of its parent, and never takes a tap. */
export function PointingPaw({ motion }: { motion: 'tap' | 'push' | 'sweep' }) {
  return (
    <span class={`pointing-paw ${motion}`} data-testid="pointing-paw">
      <Illustration name="shared/pointing-paw" />
    </span>
  );
}
