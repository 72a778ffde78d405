import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { FOYER, GREAT_HALL, TOWER_HALL, WING_ROOMS, type RoomPlan } from './room-plans';

export const MOAT_ROWS = 2;
const WALL = 3;
const ROOM = { width: 10, height: 7 };

export interface Room extends Plot {
  plan: RoomPlan;
}

export interface Halls {
  foyer: Room;
  greatHall: Room;
  towerHall: Room;
  wings: Room[];
}

/** The two tiles by two where a room's carpets meet. */
export const middleOf = ({ column, row }: Plot): Plot => ({
  column: column + 4,
  row: row + 3,
  width: 2,
  height: 2,
});

/** Runs a carpet from the middle of one room to the middle of another, through the wall between them. */
function join(sketch: MapSketch, first: Room, second: Room): void {
  const [from, to] = [middleOf(first), middleOf(second)];
  const carpet = {
    column: Math.min(from.column, to.column),
    row: Math.min(from.row, to.row),
    width: Math.abs(to.column - from.column) + 2,
    height: Math.abs(to.row - from.row) + 2,
  };
  sketch.paint(carpet, 'path');
}

/** Nine rooms, three by three. A ring of carpet joins the outer eight, and another runs up the middle. */
export function buildHalls(sketch: MapSketch): Halls {
  const { random, width, height } = sketch;
  sketch.paint({ column: 0, row: 0, width, height }, 'wall');
  sketch.paint({ column: 0, row: 0, width, height: MOAT_ROWS }, 'water');

  const hollowOut = (plan: RoomPlan, across: number, down: number): Room => {
    const column = 1 + across * (ROOM.width + WALL);
    const row = MOAT_ROWS + WALL + down * (ROOM.height + WALL);
    const room = { ...ROOM, column, row, plan };
    sketch.paint(room, 'plain');
    return room;
  };
  const towerHall = hollowOut(TOWER_HALL, 1, 0);
  const greatHall = hollowOut(GREAT_HALL, 1, 1);
  const foyer = hollowOut(FOYER, 1, 2);
  const wings = random
    .shuffle(WING_ROOMS)
    .map((plan, place) => hollowOut(plan, place < 3 ? 0 : 2, place % 3));

  join(sketch, foyer, towerHall);
  for (const room of wings) {
    const below = wings.find(({ column, row }) => column === room.column && row > room.row);
    if (below) join(sketch, room, below);
    if (room.row === towerHall.row) join(sketch, room, towerHall);
    else if (room.row === foyer.row) join(sketch, room, foyer);
    else if (random.chance(0.75)) join(sketch, room, greatHall);
  }

  // The carpet widens round the machine, and runs on to the tower's door and back to the entrance.
  sketch.paint({ column: greatHall.column + 2, row: greatHall.row + 1, width: 6, height: 5 }, 'path');
  sketch.paint({ ...middleOf(towerHall), row: towerHall.row, height: 3 }, 'path');
  sketch.paint({ ...middleOf(foyer), height: 4 }, 'path');
  return { foyer, greatHall, towerHall, wings };
}
