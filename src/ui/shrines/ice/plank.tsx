import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { spoken } from '../../../app/language/words';
import { sizeOf } from '../../../rules/questions/value';
import { range } from '../../../rules/questions/whole-numbers';
import { itemAt } from '../../../rules/shrines/ice/item-at';
import { valueOf, type Block, type Room } from '../../../rules/shrines/ice/room';
import { rowsOf, type Row } from '../../../rules/shrines/ice/rows';
import { lengthText } from '../../../rules/shrines/ice/words';
import { Sprite } from '../../kit/sprite';
import { BlockLength, Length } from './length';
import type { IceProps } from './room';

/**
 * Where each row lies, as CSS lengths. A row lies under the block that it came from and is as long, unless its blocks
 * would then be too small to press. Then it is magnified, and wears a lens.
 */
function placesOf(room: Room, rows: Row[]) {
  const places: { left: string; width: string; style: Record<string, string | number> }[] = [];
  for (const [at, { from, whole, blocks }] of rows.entries()) {
    const above = rows.findIndex((row) => row.blocks.includes(from));
    const [source, siblings] = [places[above], rows[above]?.blocks ?? [from]];
    const share = (100 * sizeOf(whole)) / sizeOf(valueOf(room.plank));
    const fromWidth = `(${source?.width ?? '100%'} / ${siblings.length})`;
    const fromLeft = `(${source?.left ?? '0px'} + ${fromWidth} * ${siblings.indexOf(from)})`;
    const width = `clamp(${share}%, ${blocks.length} * 48px, 100%)`;
    const left = `clamp(0px, ${fromLeft} + (${fromWidth} - ${width}) / 2, 100% - ${width})`;
    const style = { '--left': left, '--width': width, '--from': fromLeft, '--from-width': fromWidth };
    places.push({ left, width, style: { ...style, '--drop': at - above, '--true-width': `${share}%` } });
  }
  return places;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A row is one tab stop, and the arrow keys move along it. */
function moveAlong(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const blocks = [...event.currentTarget.querySelectorAll('button')];
  const step = ARROWS[event.key];
  if (step) blocks[blocks.findIndex((block) => block === event.target) + step]?.focus();
}

function Blocks({ room, plan, run, onPress, rows, at }: IceProps & { rows: Row[]; at: number }) {
  const [stop, setStop] = useState(0);
  const { blocks, size } = itemAt(rows, at);

  function lookOf(block: Block, number: number) {
    const [row, parts] = [at + 1, blocks.length];
    const name = parts > 1 ? t`Row ${row}, piece ${number} of ${parts}` : t`The whole plank`;
    const sled = room.gaps[plan.sleds.findIndex((cargo) => cargo.includes(block))];
    if (rows.some(({ from }) => from === block)) return { state: 'cut', label: t`${name}, already cut` };
    if (!sled) return { state: 'loose', label: name };
    const gap = spoken(lengthText(room, valueOf(sled)));
    return { state: 'loaded', label: t`${name}, on the sled for ${gap}` };
  }

  return (
    <div class="ice-blocks" onKeyDown={moveAlong}>
      {blocks.map((block, index) => {
        const { state, label } = lookOf(block, index + 1);
        return (
          <button
            // By place, so that the focus passes from the plank to its first part.
            key={index}
            type="button"
            class="ice-block"
            style={{ '--at': index }}
            data-piece={block}
            data-state={state}
            data-drags={state === 'loose' ? '' : undefined}
            aria-label={label}
            aria-pressed={plan.lifted.includes(block)}
            tabIndex={index === Math.min(stop, blocks.length - 1) ? 0 : -1}
            disabled={!onPress}
            onFocus={() => setStop(index)}
            onClick={() => onPress?.(block)}
          >
            {run && <BlockLength room={room} of={size} always={index === 0} />}
          </button>
        );
      })}
    </div>
  );
}

/** The plank under its ruler, with a row for each cut. No block shows its length until Go. */
export function Plank(props: IceProps) {
  const { room, plan } = props;
  const rows = rowsOf(room, plan.cuts);
  const places = placesOf(room, rows);
  const plank = valueOf(room.plank);
  return (
    <div class="ice-plank" style={{ '--parts': room.chisels[plan.chisel ?? -1] ?? 1 }}>
      <div class="ice-ruler" style={{ '--wholes': sizeOf(plank) }} aria-hidden>
        <span class="ice-tag">0</span>
        <Length room={room} of={plank} class="ice-tag" />
      </div>
      {range(0, room.cuts - 1).map((at) => {
        const cut = plan.cuts[at];
        return rows[at] ? (
          <div key={at} class="ice-row" data-row={at} style={itemAt(places, at).style}>
            <Blocks {...props} rows={rows} at={at} />
            {at > 0 && <Sprite name="shrine-ice/lens" class="ice-lens" />}
            {cut && <Sprite key={cut.chisel} name="shrine-ice/chisel" class="ice-strike" />}
          </div>
        ) : (
          <div key={at} class="ice-row ice-vacant">
            <Sprite name="shrine-ice/recut" />
          </div>
        );
      })}
    </div>
  );
}
