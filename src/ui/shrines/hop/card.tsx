import type { Stream } from '../../../rules/shrines/hop/stream';
import { Sprite } from '../../kit/sprite';
import { useDragAndDrop } from '../../kit/use-drag';
import { placeAt } from '../../kit/use-follow';
import { COUNTABLE } from './course';

export const signed = (jump: number) => (jump > 0 ? `+${jump}` : `−${-jump}`);

/** These children have not met negative numbers. */
export const numeral = (at: number) => (at < 0 ? '<0' : at);

/** Only a straight stream has arrows, since a winding one runs both ways. */
function Face({ room, jump }: { room: Stream; jump: number }) {
  return (
    <span class="hop-face" data-back={jump < 0 || undefined}>
      {room.last <= 10 && <Sprite name="shrine-hop/arrow" />}
      <b>{signed(jump)}</b>
      {room.last <= COUNTABLE && (
        <span class="hop-dots" style={{ '--across': Math.min(5, Math.abs(jump)) }}>
          {Array.from({ length: Math.abs(jump) }, (_, at) => (
            <i key={at} />
          ))}
        </span>
      )}
    </span>
  );
}

interface Props {
  room: Stream;
  jump: number | null;
  piece: string;
  label: string;
  /** For a card of the tray, whether it has been laid. */
  pressed?: boolean;
  enabled: boolean;
  onTap(): void;
  /** With the slot under the finger, if there is one, and how far up the card has gone, in its own heights. */
  onDrop(slot: number | undefined, rise: number): void;
}

/** A place in the tray or in the plan. The button stays and only its face is dragged, so the focus is never lost. */
export function Card({ room, jump, piece, label, pressed, enabled, onTap, onDrop }: Props) {
  const dragging = useDragAndDrop({
    pieces: '.hop-card:enabled:not(.hop-empty)',
    faceOnly: true,
    onDrop: ({ piece, at, by }) => onDrop(placeAt(at), -by.y / piece.offsetHeight),
  });
  return (
    <button
      type="button"
      class={jump === null ? 'hop-card hop-empty' : 'hop-card'}
      data-piece={piece}
      aria-label={label}
      aria-pressed={pressed}
      disabled={!enabled}
      {...dragging}
      onClick={onTap}
    >
      {jump !== null && <Face key={jump} room={room} jump={jump} />}
      {jump === null && room.last <= 10 && <Sprite name="shrine-hop/arrow" />}
    </button>
  );
}
