import { t } from '@lingui/core/macro';
import { shown } from '../../../app/language/words';
import { playSound } from '../../../app/sound/sounds';
import type { Point } from '../../../rules/point';
import { dropping, pieceOf, slotPiece, type Plan, type Room } from '../../../rules/shrines/gates/room';
import { describeGate, describeHerd } from '../../../rules/shrines/gates/words';
import { useDragAndDrop } from '../../kit/use-drag';
import type { RoomProps } from '../room-props';
import { CountFace, GateFace } from './faces';
import { middleOf, styleOf, type Layout } from './layout';

interface Props extends Pick<RoomProps<Room, Plan>, 'room' | 'plan' | 'onPress'> {
  layout: Layout;
  /** The stop that Mimi has just stomped on. */
  stomped?: number;
}

const stopOf = (room: Room, slot: number) => (room.herd === null ? 0 : slot + 1);

/** One button, on the rug or in a slot, so that it keeps the focus as it moves. */
function Piece({ room, plan, onPress, layout, stomped, number }: Props & { number: number }) {
  const slot = plan.slots.indexOf(number);
  const place = slot < 0 ? layout.onRug(room.tray.indexOf(number)) : layout.stop(stopOf(room, slot));

  function slotNear({ x, y }: Point): number | null {
    const from = middleOf(place);
    const gaps = plan.slots.map((_, at) => {
      const to = middleOf(layout.stop(stopOf(room, at)));
      return Math.hypot(from.x + x - to.x, from.y + y - to.y);
    });
    const least = Math.min(...gaps);
    return least < layout.unit * 1.2 ? gaps.indexOf(least) : null;
  }

  const dragging = useDragAndDrop({
    pieces: '.gates-piece[aria-disabled=false]',
    onDrop({ by }) {
      const pieces = dropping(room, plan, number, slotNear(by));
      playSound('putDown');
      if (pieces.length > 0) onPress?.(...pieces);
    },
  });

  return (
    <button
      type="button"
      class={`gates-piece ${slot < 0 ? 'spare' : stopOf(room, slot) === stomped ? 'stomped' : ''}`}
      style={{ transform: `translate(${place.x}px, ${place.y}px) scale(${place.width / layout.unit})` }}
      data-piece={pieceOf(room, number)}
      aria-label={room.herd === null ? t`Herd of ${number}` : t`Gate that divides by ${number}`}
      aria-pressed={slot >= 0}
      tabIndex={onPress ? 0 : -1}
      aria-disabled={!onPress}
      {...dragging}
      onClick={() => {
        if (!onPress) return;
        playSound(slot < 0 ? 'build' : 'pickUp');
        onPress(pieceOf(room, number));
      }}
    >
      {room.herd === null ? <CountFace on="banner" count={number} /> : <GateFace lanes={number} />}
    </button>
  );
}

export function Pieces(props: Props) {
  const { room, plan, onPress, layout } = props;
  return (
    <>
      <div class="gates-rug" style={styleOf(layout.rug)} />
      {plan.slots.map(
        (held, at) =>
          held === null && (
            <button
              key={at}
              type="button"
              class="gates-slot"
              style={styleOf(layout.stop(stopOf(room, at)))}
              data-piece={slotPiece(at)}
              aria-label={shown(room.herd === null ? describeHerd(null) : describeGate(null, at))}
              aria-pressed={at === plan.aim}
              aria-disabled={!onPress}
              onClick={() => {
                if (!onPress) return;
                playSound('notch');
                onPress(slotPiece(at));
              }}
            >
              {room.herd === null ? <CountFace on="banner" count="?" /> : <GateFace lanes="?" />}
            </button>
          ),
      )}
      <div>
        {room.tray.map((number) => (
          <Piece key={number} {...props} number={number} />
        ))}
      </div>
    </>
  );
}
