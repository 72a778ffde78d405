import { t } from '@lingui/core/macro';
import { range } from '../../../rules/questions/whole-numbers';
import { chiselPiece } from '../../../rules/shrines/ice/room';
import { Sprite } from '../../kit/sprite';
import { Plank } from './plank';
import type { IceProps } from './room';
import './bench.css';

/** Where the child works: the rack of chisels, and the plank. */
export function Bench(props: IceProps) {
  const { room, plan, onPress } = props;
  return (
    <div class="ice-bench" data-spent={plan.cuts.length === room.cuts ? '' : undefined}>
      <div class="ice-rack">
        {room.chisels.map((parts, at) => {
          const row = plan.cuts.findIndex(({ chisel }) => chisel === at);
          return (
            <button
              key={at}
              type="button"
              class="ice-chisel"
              data-piece={chiselPiece(at)}
              data-row={row < 0 ? undefined : row}
              data-drags={row < 0 ? '' : undefined}
              aria-label={
                row < 0 ? t`Chisel for ${parts} equal parts` : t`Take back the cut into ${parts} parts`
              }
              aria-pressed={row < 0 ? plan.chisel === at : undefined}
              disabled={!onPress}
              onClick={() => onPress?.(chiselPiece(at))}
            >
              <Sprite name="shrine-ice/chisel" />
              <b>{parts}</b>
              <span>
                {range(1, parts).map((part) => (
                  <i key={part} />
                ))}
              </span>
            </button>
          );
        })}
      </div>
      <Plank {...props} />
    </div>
  );
}
