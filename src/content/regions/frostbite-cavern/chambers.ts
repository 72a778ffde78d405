import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { around, countGround, oval, plotAt, type Place, type SideChamber } from './caves';
import { CRYSTALS, sprite, standWhereRoomy } from './scenery';

/** A block of tiles toward a chamber's back wall, mirrored between the west and the east. */
function nook(chamber: SideChamber, back: number, down: number, width = 1, height = 1): Plot {
  return plotAt(chamber, chamber.outward > 0 ? back : -back - width, down, width, height);
}

function fillPool(sketch: MapSketch, cells: readonly Plot[]): void {
  for (const cell of cells) sketch.paint(cell, 'water');
  for (const cell of cells) {
    const deep = countGround(sketch, around(cell), 'water') >= 7;
    if (deep && sketch.random.chance(0.7))
      sketch.strew(sprite(sketch.random.pick(['ice-floe', 'pool-glow'])), cell);
  }
}

function scatter(sketch: MapSketch, chamber: Place, names: readonly string[]): void {
  for (const cell of sketch.random.shuffle(oval(chamber, 5.4, 4.2))) {
    if (sketch.random.chance(0.5)) standWhereRoomy(sketch, sketch.random.pick(names), cell);
  }
}

/** The great crystal rises from a pool in the middle of the hall. */
export function raiseGreatCrystal(sketch: MapSketch, hall: Place): void {
  fillPool(sketch, oval(hall, 3, 2.4));
  sketch.stand(sprite('great-crystal'), plotAt(hall, -1, 0, 2, 1));
}

function seatFriend(sketch: MapSketch, seat: Plot): Plot {
  sketch.block(seat);
  sketch.keepClear(plotAt(seat, -1, -1, 3, 4));
  return seat;
}

function pitchCamp(sketch: MapSketch, chamber: SideChamber): Plot {
  sketch.stand(sprite('igloo'), nook(chamber, 1, -4, 2, 2));
  sketch.stand(sprite('cocoa-pot'), nook(chamber, 3, -2));
  const seat = seatFriend(sketch, nook(chamber, 2, -1));
  sketch.stand(sprite('sled'), nook(chamber, 3, 2));
  standWhereRoomy(sketch, 'lantern', nook(chamber, 0, -4));
  return seat;
}

function floodGrotto(sketch: MapSketch, chamber: SideChamber): Plot {
  const lobe = (back: number, down: number) => oval(plotAt(chamber, chamber.outward * back, down), 2, 2);
  fillPool(sketch, [...lobe(3, -1), ...lobe(4, -2)]);
  const seat = seatFriend(sketch, nook(chamber, 2, 1));
  scatter(sketch, chamber, ['frozen-fish', 'stalagmites', 'blue-crystals']);
  return seat;
}

function digMine(sketch: MapSketch, chamber: SideChamber): void {
  sketch.stand(sprite('mine-cart'), nook(chamber, 2, -1, 2, 1));
  sketch.keepClear(nook(chamber, 1, 0, 3, 2));
  scatter(sketch, chamber, [...CRYSTALS, 'gem-crate', 'gem-crate']);
}

/** Gives each side chamber a character of its own, so that a child can tell them apart. */
export function furnishChambers(sketch: MapSketch, mouth: Place, sides: readonly SideChamber[]) {
  const [camp, grotto, mine, garden] = sketch.random.shuffle(sides);
  if (!camp || !grotto || !mine || !garden) throw new Error('The cavern needs four side chambers.');

  const friends = [
    seatFriend(sketch, plotAt(mouth, -2, 1)),
    pitchCamp(sketch, camp),
    floodGrotto(sketch, grotto),
  ];
  digMine(sketch, mine);
  const shrine = sketch.raiseShrine(sprite('shrine'), nook(garden, 1, -2, 2));
  scatter(sketch, garden, ['glow-mushrooms', 'tall-mushroom']);
  return { friends, shrine };
}
