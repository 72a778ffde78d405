import { playSound } from '../../../app/sound/sounds';
import { chime, crack } from '../../../content/shrines/ice/sounds';
import { itemAt } from '../../../rules/shrines/ice/item-at';
import { press } from '../../../rules/shrines/ice/press';
import { chiselPiece, type Plan, type Room as IceRoom } from '../../../rules/shrines/ice/room';
import type { Event } from '../../../rules/shrines/ice/run';
import type { Piece } from '../../../rules/shrines/puzzle';
import { pieceAt, useDragAndDrop } from '../../kit/use-drag';
import type { RoomProps } from '../room-props';
import { Bench } from './bench';
import { Chasm } from './chasm';
import './room.css';

export type IceProps = RoomProps<IceRoom, Plan, Event>;

function soundChange(room: IceRoom, before: Plan, after: Plan): void {
  const cut = after.cuts.at(-1);
  if (cut && !before.cuts.includes(cut)) playSound(crack(itemAt(room.chisels, cut.chisel)));
  else if (after.lifted.length > before.lifted.length) playSound([chime(before.lifted.length)]);
  else if (after !== before) playSound(after.chisel === null ? 'putDown' : 'pickUp');
}

/** What to press so that a chisel cuts the block that it is dropped on, or blocks land on a sled. */
function piecesOfDrop({ cuts }: IceRoom, plan: Plan, dragged: Piece, target: Piece): Piece[] {
  const held = plan.chisel === null ? [] : [chiselPiece(plan.chisel)];
  if (dragged.startsWith('ice')) {
    if (!target.startsWith('sled')) return [];
    return [...held, ...(plan.lifted.includes(dragged) ? [] : [dragged]), target];
  }
  if (!target.startsWith('ice')) return [];
  if (plan.cuts.length === cuts) return [dragged];
  return held.includes(dragged) ? [target] : [...plan.lifted, dragged, target];
}

export function Room(props: IceProps) {
  const { box, room, plan, run } = props;
  const onPress =
    props.onPress &&
    ((...pieces: Piece[]) => {
      const after = pieces.reduce((now, piece) => press(room, now, piece), plan);
      soundChange(room, plan, after);
      if (after !== plan) props.onPress?.(...pieces);
    });
  const dragging = useDragAndDrop({
    pieces: '[data-drags]:enabled',
    onDrop: ({ piece, at }) =>
      onPress?.(...piecesOfDrop(room, plan, piece.dataset.piece ?? '', pieceAt(at) ?? '')),
  });
  const hand = plan.chisel !== null ? 'chisel' : plan.lifted.length > 0 ? 'blocks' : undefined;
  return (
    <div
      class="ice-room"
      data-wide={box.width >= box.height * 1.15 || undefined}
      data-short={box.height <= 560 || undefined}
      data-shortest={box.height <= 400 || undefined}
      data-hand={hand}
      data-running={run ? '' : undefined}
      {...dragging}
    >
      <Bench {...props} onPress={onPress} />
      <Chasm {...props} onPress={onPress} />
    </div>
  );
}
