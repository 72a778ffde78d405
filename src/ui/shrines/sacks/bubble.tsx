import { math } from '../../../rules/words/math';
import { areaOf, type Field, type Rect } from '../../../rules/shrines/sacks/field';
import type { Bed } from '../../../rules/shrines/sacks/plan';
import { seedsFor } from '../../../rules/shrines/sacks/sow';
import { areaFormula } from '../../../rules/shrines/sacks/words';
import { MathText } from '../../questions/math-text';
import { Art, flowersOf, Sack, tintOf } from './parts';

interface Props {
  field: Field;
  /** The bed under a finger, which hides its own numbers. */
  drawn?: Rect;
  wrong?: Bed;
  quiet: boolean;
}

/** A small field that is all in bloom, under the two sacks that sowed it. */
function Wish() {
  return (
    <div class="sacks-wish">
      {[2, 3].map((w, sack) => (
        <div key={w} style={{ '--w': w, '--tint': tintOf(sack) }}>
          <Sack sack={sack} seeds={2 * w} />
          <i style={{ backgroundImage: flowersOf(sack) }} />
        </div>
      ))}
    </div>
  );
}

function Why({ field, bed }: { field: Field; bed: Bed }) {
  const [area, seeds] = [areaOf(bed), seedsFor(field, bed)];
  const sack = <Sack sack={bed.sack ?? 0} seeds={seeds} />;
  return (
    <>
      <p>
        <MathText text={areaFormula(field, bed)} />
      </p>
      <p class="sacks-why">
        {seeds < area ? area : sack} − {seeds < area ? sack : area} = <b>{Math.abs(seeds - area)}</b>
        <Art name={seeds < area ? 'mole' : 'bird'} />
      </p>
    </>
  );
}

/** What Mimi is thinking. A screen reader hears the same from the room's own words. */
export function Bubble({ field, drawn, wrong, quiet }: Props) {
  return (
    <div class="sacks-bubble" aria-hidden="true" style={{ visibility: quiet ? 'hidden' : undefined }}>
      {wrong ? (
        <Why field={field} bed={wrong} />
      ) : drawn && !field.adds ? (
        <p class="sacks-size">
          <MathText text={math`${drawn.h} × ${drawn.w}`} />
        </p>
      ) : (
        <Wish />
      )}
    </div>
  );
}
