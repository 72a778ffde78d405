import type { Random } from '../../random';
import type { Deal } from '../puzzle';
import type { Recipe } from './levels';
import { march } from './march';
import { pieceOf, type Room } from './room';

const between = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, at) => least + at);

/** Walks back from the door through random gates, until the herd is of the level's size. */
function marchBack({ lanes, herd: [least, most], exact, wide, gates: count }: Recipe, random: Random) {
  const widths = between(...lanes);
  for (;;) {
    const door = random.int(2, 10);
    const gates = random.shuffle(widths).slice(0, count);
    const plates = gates.map((gate) => (exact ? 0 : random.int(0, gate - 1)));
    const herd = gates.reduceRight((lane, gate, at) => lane * gate + (plates[at] ?? 0), door);
    if (herd < least || herd > most || (wide && Math.max(...gates) <= 10)) continue;
    if (exact || plates.some((plate) => plate > 0)) return { herd, gates, plates, door };
  }
}

/** Herds near the right one, which is as likely to be the smallest or the biggest as any other. */
function spareHerds(herd: number, count: number, random: Random): number[] {
  const fewer = random.int(0, count);
  const steps = (many: number) => random.shuffle(between(1, many + 2)).slice(0, many);
  return [...steps(fewer).map((step) => herd - step), ...steps(count - fewer).map((step) => herd + step)];
}

function anyRoom(recipe: Recipe, random: Random): Deal<Room> {
  const { herd, gates, plates, door } = marchBack(recipe, random);
  const needed = recipe.backward ? [herd] : gates;
  const count = recipe.tray - needed.length;
  const spares = recipe.backward
    ? spareHerds(herd, count, random)
    : random.shuffle(between(...recipe.lanes).filter((gate) => !gates.includes(gate))).slice(0, count);
  const room = {
    ...(recipe.backward ? { herd: null, gates } : { herd, gates: gates.map(() => null) }),
    plates,
    door,
    tray: [...needed, ...spares].sort((a, b) => a - b),
  };
  return { room, solution: needed.map((number) => pieceOf(room, number)) };
}

/** Whether the smallest gates that are bigger than their plates open the door. */
function isTelling(room: Room): boolean {
  const slots: (number | null)[] = [];
  for (const plate of room.plates)
    slots.push(room.tray.find((gate) => gate > plate && !slots.includes(gate)) ?? null);
  return room.herd !== null && march(room, { slots, aim: 0 }).solved;
}

/** Small herds make many telling rooms, and a child would notice. So half of those are dealt again. */
export function dealRoom(recipe: Recipe, random: Random): Deal<Room> {
  const deal = anyRoom(recipe, random);
  return isTelling(deal.room) && random.chance(0.5) ? dealRoom(recipe, random) : deal;
}
