import { range } from '../../../rules/questions/whole-numbers';
import { areaOf, squaresOf, type Field } from '../../../rules/shrines/sacks/field';
import type { Bed } from '../../../rules/shrines/sacks/plan';
import { seedsFor, type Sowing } from '../../../rules/shrines/sacks/sow';
import { Art, at, flowersOf, Sack, Sides, tintOf } from './parts';

interface Props {
  field: Field;
  bed: Bed;
  chosen: boolean;
  /** What has happened to this bed since Go. */
  events: Sowing[];
}

const MOST_SEEDS_SHOWN = 12;
const MOST_BIRDS = 3;
const MOST_MOLES = 3;

function Spill({ seeds }: { seeds: number }) {
  const each = (name: string, most: number) =>
    range(0, Math.min(seeds, most) - 1).map((n) => <Art key={n} name={name} style={{ '--n': `${n}` }} />);
  return (
    <div class="sacks-spill">
      <div>{each('seed', MOST_SEEDS_SHOWN)}</div>
      <div>{each('bird', MOST_BIRDS)}</div>
    </div>
  );
}

export function BedView({ field, bed, chosen, events }: Props) {
  const { sack, w, h } = bed;
  const rows = events.filter((event) => event.kind === 'row');
  const spare = events.find((event) => event.kind === 'look')?.spare;
  const seeds = seedsFor(field, bed);
  const bare = spare === undefined ? [] : squaresOf({ ...bed, x: 0, y: 0 }).slice(seeds);
  const count = rows.length * w;
  return (
    <div
      class="sacks-at sacks-bed"
      style={{ ...at(bed), '--tint': sack === null ? undefined : tintOf(sack) }}
      data-chosen={chosen || undefined}
      data-thin={Math.min(w, h) > 2 || w === h ? undefined : w > h ? 'across' : 'down'}
      data-sown={spare === undefined ? (rows.length ? 'sowing' : undefined) : spare ? 'wrong' : 'right'}
    >
      {rows.map(({ row, flowers }) => (
        <div
          key={row}
          class="sacks-at sacks-row"
          style={{ ...at({ x: 0, y: row, w: flowers, h: 1 }), backgroundImage: flowersOf(sack ?? 0) }}
        />
      ))}
      {bare.map((square, n) => (
        <div key={`bare-${n}`} class="sacks-at sacks-bare" style={at({ ...square, w: 1, h: 1 })}>
          {n >= bare.length - MOST_MOLES && <Art name="mole" />}
        </div>
      ))}
      <Sides of={bed} />
      <div class="sacks-middle">
        {spare === 0 ? (
          <b class="sacks-tag">{areaOf(bed)}</b>
        ) : sack === null ? (
          <span class="sacks-slot">
            <Art name="sack" />
          </span>
        ) : (
          <Sack key={sack} sack={sack} seeds={seeds} />
        )}
        {count > 0 && spare === undefined && <b class="sacks-tag">{count}</b>}
        {!!spare && spare > 0 && <Spill seeds={spare} />}
      </div>
    </div>
  );
}
