import { spoken } from '../../../app/language/words';
import { equations } from '../../../rules/shrines/lifts/equations';
import { nameOf } from '../../../rules/shrines/lifts/words';
import type { Formula } from '../../../rules/words/text';
import { MathText } from '../../questions/math-text';
import './bench.css';
import { Control, Hooks, type Scene } from './controls';
import { Art, Crate } from './pieces';

/** A long sum is cut before each of these, so that it can wrap beside the tower. */
const BREAKS: unknown[] = ['+', '−', '='];

function partsOf({ math: terms }: Formula): Formula[] {
  const parts: Formula[] = [];
  for (const term of terms) {
    if (!parts.length || BREAKS.includes(term)) parts.push({ math: [] });
    parts.at(-1)?.math.push(term);
  }
  return parts;
}

function Slate({ room, plan }: Scene) {
  return (
    <div class="lifts-slate" aria-hidden="true">
      {equations(room, plan).map((equation, line) => (
        <p key={line}>
          {partsOf(equation).map((part, at) => (
            <span key={at}>
              <MathText text={part} />
            </span>
          ))}
        </p>
      ))}
    </div>
  );
}

/** The spare bundles and the tools, and after a miss the sum that the plan came to. */
export function Bench({ scene }: { scene: Scene }) {
  const { room, plan, events } = scene;
  if (events.at(-1)?.type === 'miss') return <Slate {...scene} />;
  if (events.at(-1)?.type === 'arrive') return null;
  return (
    <div class="lifts-bench">
      {room.crates > 0 && (
        <div class="lifts-packing">
          <Crate />
          <b>=</b>
          <div>
            <Hooks scene={scene} />
            {room.hooks > 1 && <b>+</b>}
          </div>
        </div>
      )}
      {room.cuts > 0 && (
        <div class="lifts-tools">
          {Array.from({ length: room.cuts }, (_, at) => (
            <span key={at} class="lifts-tool" data-used={at < plan.cut.length}>
              <Art name="scissors" />
            </span>
          ))}
        </div>
      )}
      {room.hooks > 0 && (
        <div class="lifts-rack">
          {room.rack.map((value, at) => (
            <Control
              key={at}
              scene={scene}
              piece={`rack-${at}`}
              class="lifts-spare"
              label={spoken(nameOf(value))}
              pressed={plan.tied.includes(at)}
              value={value}
            />
          ))}
        </div>
      )}
    </div>
  );
}
