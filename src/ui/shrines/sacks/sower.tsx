import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import type { Field } from '../../../rules/shrines/sacks/field';
import type { Plan } from '../../../rules/shrines/sacks/plan';
import type { Sowing } from '../../../rules/shrines/sacks/sow';
import { Mimi, type Pose } from '../mimi';

interface Props {
  field: Field;
  plan: Plan;
  fieldRef: RefObject<HTMLElement | null>;
  now?: Sowing;
  solved: boolean;
}

function poseFor(now: Sowing | undefined, solved: boolean): Pose {
  if (!now) return 'idle';
  if (now.kind === 'leap') return 'pounce';
  if (now.kind === 'row') return now.row % 2 ? 'down-1' : 'down-2';
  if (now.kind === 'look') return now.spare ? 'hurt' : 'cheer';
  return solved ? 'cheer' : 'idle';
}

/** Mimi. She waits beside the field, and after Go walks down each bed just ahead of its flowers. */
export function Sower({ field, plan, fieldRef, now, solved }: Props) {
  const home = useRef<HTMLDivElement>(null);

  function away(): string | undefined {
    if (!now || now.kind === 'home') return;
    const bed = plan.beds[now.bed];
    const [from, to] = [home, fieldRef].map((ref) => ref.current?.getBoundingClientRect());
    if (!bed || !from || !to) return;
    const size = to.width / field.w;
    const row = now.kind === 'leap' ? 0.6 : now.kind === 'row' ? now.row + 1 : bed.h;
    const x = to.x + (bed.x + 0.5) * size - from.x - from.width / 2;
    return `translate(${x}px, ${to.y + (bed.y + row) * size - from.bottom}px) scale(0.7)`;
  }

  return (
    <div ref={home} class="sacks-home">
      <div class="sacks-sower" data-doing={now?.kind} style={{ transform: away() }}>
        <Mimi pose={poseFor(now, solved)} />
      </div>
    </div>
  );
}
