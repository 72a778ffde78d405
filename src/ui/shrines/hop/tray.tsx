import { t } from '@lingui/core/macro';
import { spoken } from '../../../app/language/words';
import { playSound } from '../../../app/sound/sounds';
import { LAY, TAKE_BACK } from '../../../content/shrines/hop/sounds';
import { cardPiece, dropPiece, press, slotPiece } from '../../../rules/shrines/hop/pieces';
import { laid, type Hop, type Jumps, type Stream } from '../../../rules/shrines/hop/stream';
import { nameOf } from '../../../rules/shrines/hop/words';
import { Sprite } from '../../kit/sprite';
import { Mimi } from '../mimi';
import type { RoomProps } from '../room-props';
import { Card, numeral } from './card';
import './tray.css';

type Props = Pick<RoomProps<Stream, Jumps>, 'room' | 'plan' | 'onPress'> & { hops: Hop[] };

function slotLabel(slot: number, jump: number | null) {
  const number = slot + 1;
  if (jump === null) return t`Jump ${number}: empty`;
  const name = spoken(nameOf(jump));
  return t`Jump ${number}: ${name}. Take it back`;
}

/** The plan, which reads as an equation from Mimi to the door, and the cards to make it from. */
export function Tray({ room, plan, onPress, hops }: Props) {
  const now = hops.at(-1);
  const missed = now?.act === 'float' || now?.act === 'wonder';
  const total = laid(plan).reduce((at, jump) => at + jump, room.start);

  function play(piece: string) {
    const next = press(room, plan, piece);
    if (next !== plan) playSound(laid(next).length < laid(plan).length ? TAKE_BACK : LAY);
    onPress?.(piece);
  }

  const offer = (jump: number) => (
    <Card
      key={jump}
      room={room}
      jump={jump}
      piece={cardPiece(jump)}
      label={spoken(nameOf(jump))}
      pressed={plan.includes(jump)}
      enabled={!!onPress}
      onTap={() => play(cardPiece(jump))}
      onDrop={(slot, rise) => {
        if (slot !== undefined) play(dropPiece(jump, slot));
        else if (rise > 0.5 && !plan.includes(jump)) play(cardPiece(jump));
      }}
    />
  );
  const forward = room.cards.filter((jump) => jump > 0);
  const back = room.cards.filter((jump) => jump < 0).reverse();
  const rows = room.twoWay || room.cards.length > 5 ? 2 : 1;

  return (
    <div
      class="hop-tray"
      data-last={room.last}
      data-slots={room.slots}
      data-act={now?.act}
      style={{ '--slots': room.slots, '--rows': rows, '--columns': Math.ceil(room.cards.length / rows) }}
    >
      <div class="hop-cards">
        {room.twoWay
          ? forward.map((size) => (
              <div
                key={size}
                class="hop-two-way"
                data-laid={laid(plan).map(Math.abs).includes(size) || undefined}
              >
                {[size, -size].map(offer)}
              </div>
            ))
          : [...forward, ...back].map(offer)}
      </div>
      <div class="hop-plan">
        <span class="hop-end" aria-hidden>
          <Mimi />
          <b>{room.start}</b>
        </span>
        {plan.map((jump, slot) => {
          const last = hops.filter((hop) => hop.slot === slot).at(-1);
          return (
            <span
              key={slot}
              class="hop-slot"
              data-place={slot}
              data-act={now && (last?.act ?? 'wait')}
              data-next={slot === plan.indexOf(null) || undefined}
            >
              <Card
                room={room}
                jump={jump}
                piece={slotPiece(slot)}
                label={slotLabel(slot, jump)}
                enabled={!!onPress}
                onTap={() => play(slotPiece(slot))}
                onDrop={(to) =>
                  play(to === undefined || jump === null ? slotPiece(slot) : dropPiece(jump, to))
                }
              />
              {slot < room.slots - 1 && <Sprite name="shrine-hop/pad" class="icon hop-landing" />}
              {last && last.act !== 'leap' && <b aria-hidden>{numeral(last.to)}</b>}
            </span>
          );
        })}
        <b aria-hidden>{missed && total !== room.door ? '≠' : '='}</b>
        <span class="hop-end" aria-hidden>
          <Sprite name="shrine-hop/shrine" />
          <Sprite name="shrine-hop/door" />
          <b>{room.door}</b>
        </span>
      </div>
    </div>
  );
}
