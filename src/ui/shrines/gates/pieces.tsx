import { t } from '@lingui/core/macro';
import { useRef } from 'preact/hooks';
import { shown } from '../../../app/language/words';
import { playSound } from '../../../app/sound/sounds';
import type { Point } from '../../../rules/point';
import { dropping, pieceOf, slotPiece, type Plan, type Room } from '../../../rules/shrines/gates/room';
import { describeGate, describeHerd } from '../../../rules/shrines/gates/words';
import type { RoomProps } from '../room-props';
import { CountFace, GateFace } from './faces';
import { middleOf, styleOf, type Layout } from './layout';

/** A finger that moves less than this is tapping. */
const DRAG_PX = 10;

interface Props extends Pick<RoomProps<Room, Plan>, 'room' | 'plan' | 'onPress'> {
  layout: Layout;
  /** The stop that Mimi has just stomped on. */
  stomped?: number;
}

const stopOf = (room: Room, slot: number) => (room.herd === null ? 0 : slot + 1);

/** One button, on the rug or in a slot, so that it keeps the focus as it moves. */
function Piece({ room, plan, onPress, layout, stomped, number }: Props & { number: number }) {
  const grip = useRef<(Point & { dragged: boolean }) | null>(null);
  const slot = plan.slots.indexOf(number);
  const place = slot < 0 ? layout.onRug(room.tray.indexOf(number)) : layout.stop(stopOf(room, slot));
  const pull = ({ clientX, clientY }: PointerEvent, from: Point) => ({
    x: clientX - from.x,
    y: clientY - from.y,
  });

  function slotNear({ x, y }: Point): number | null {
    const from = middleOf(place);
    const gaps = plan.slots.map((_, at) => {
      const to = middleOf(layout.stop(stopOf(room, at)));
      return Math.hypot(from.x + x - to.x, from.y + y - to.y);
    });
    const least = Math.min(...gaps);
    return least < layout.unit * 1.2 ? gaps.indexOf(least) : null;
  }

  function rest(button: HTMLElement) {
    button.style.translate = '';
    delete button.dataset.lifted;
  }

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
      onPointerDown={({ clientX: x, clientY: y, currentTarget, pointerId }) => {
        grip.current = { x, y, dragged: false };
        if (onPress) currentTarget.setPointerCapture(pointerId);
      }}
      onPointerMove={(event) => {
        const button = event.currentTarget;
        if (!grip.current || !button.hasPointerCapture(event.pointerId)) return;
        const { x, y } = pull(event, grip.current);
        if (!(grip.current.dragged ||= Math.hypot(x, y) > DRAG_PX)) return;
        button.dataset.lifted = '';
        button.style.translate = `${x}px ${y}px`;
      }}
      onPointerUp={(event) => {
        if (!grip.current?.dragged) return;
        rest(event.currentTarget);
        const pieces = dropping(room, plan, number, slotNear(pull(event, grip.current)));
        playSound('putDown');
        if (pieces.length > 0) onPress?.(...pieces);
      }}
      // Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
      onTouchMove={(event) => event.cancelable && event.preventDefault()}
      onPointerCancel={({ currentTarget }) => rest(currentTarget)}
      onClick={({ detail }) => {
        // A mouse clicks at the end of a drag too. A key has no `detail`.
        if (!onPress || (detail > 0 && grip.current?.dragged)) return;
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
