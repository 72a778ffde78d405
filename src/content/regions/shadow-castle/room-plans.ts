/** How a room is furnished. */
export interface RoomPlan {
  /** Its back wall, a letter of `HANGINGS` to a tile. */
  wall: string;
  /** Seen from above, a letter of `FURNITURE` to a piece. `-` is the rest of a big piece. */
  rows: readonly string[];
  /** What lies about on its floor. */
  litter?: string;
}

/** Where a friend stands. */
export const FRIEND_MARK = '@';
/** The middle of a rug. */
export const RUG_MARK = '~';

/** Each piece's picture, and the tiles that it covers to the right of its letter and below it. */
export const FURNITURE: Record<string, { sprite: string; width?: number; height?: number }> = {
  B: { sprite: 'bookshelf', width: 2 },
  D: { sprite: 'blackboard', width: 2 },
  F: { sprite: 'fireplace', width: 2 },
  P: { sprite: 'potion-table', width: 2 },
  S: { sprite: 'shield-rack', width: 2 },
  T: { sprite: 'feast-table', width: 2 },
  W: { sprite: 'fountain', width: 2 },
  Z: { sprite: 'bed', width: 2, height: 2 },
  a: { sprite: 'suit-of-armor' },
  b: { sprite: 'book-pile' },
  c: { sprite: 'cauldron' },
  g: { sprite: 'gargoyle' },
  h: { sprite: 'armchair' },
  i: { sprite: 'candelabra' },
  k: { sprite: 'clock' },
  m: { sprite: 'moonflower' },
  o: { sprite: 'globe' },
  t: { sprite: 'telescope' },
  u: { sprite: 'barrel' },
};

export const HANGINGS: Record<string, string> = { b: 'banner', p: 'portrait', t: 'torch', w: 'window' };

export const FOYER: RoomPlan = {
  wall: 't.p......t',
  // oxfmt-ignore
  rows: [
    'mk.a..a..m',
    '..........',
    '..~.......',
    '..........',
    '..........',
    '...@......',
    'mi......im',
  ],
};

export const GREAT_HALL: RoomPlan = {
  wall: '.bt....tb.',
  // oxfmt-ignore
  rows: [
    'g..i..i..g',
    '..........',
    '..........',
    '..........',
    '..........',
    '..........',
    'mh......hm',
  ],
};

export const TOWER_HALL: RoomPlan = {
  wall: '.w......w.',
  // oxfmt-ignore
  rows: [
    'i.a....a.i',
    '..........',
    '..........',
    '..........',
    '..........',
    '..........',
    'mg......gm',
  ],
};

export const LIBRARY: RoomPlan = {
  wall: '..........',
  // oxfmt-ignore
  rows: [
    'B-B-B-B-B-',
    '.........o',
    '.@.....~h.',
    '..........',
    '..........',
    'b.........',
    'bhi.B-.o.b',
  ],
  litter: 'papers',
};

export const KITCHEN: RoomPlan = {
  wall: 'w..tww...w',
  // oxfmt-ignore
  rows: [
    'uF-.T-.F-u',
    '.........u',
    '.@.....T-.',
    'u.........',
    '..........',
    '..........',
    'uT-.T-.T-c',
  ],
};

const LABORATORY: RoomPlan = {
  wall: '.w.t..w..t',
  // oxfmt-ignore
  rows: [
    'P-.cD-.D-b',
    '..........',
    '.c.....P-.',
    'b........o',
    '..........',
    '..........',
    'bP-.P-.c.t',
  ],
  litter: 'spill',
};

const ARMORY: RoomPlan = {
  wall: '..t.bb.t..',
  // oxfmt-ignore
  rows: [
    'aS-.S-.S-a',
    '..........',
    '..~....~..',
    'a........a',
    '..........',
    '..........',
    'uS-.aa.S-u',
  ],
};

const BEDROOM: RoomPlan = {
  wall: '...p...w..',
  // oxfmt-ignore
  rows: [
    'iZ-bF-k.B-',
    '.--.......',
    '.......~h.',
    'm........m',
    '..........',
    '..........',
    'mho.hb.bti',
  ],
  litter: 'papers',
};

const MOON_GARDEN: RoomPlan = {
  wall: '.ww.ww.ww.',
  // oxfmt-ignore
  rows: [
    'mm.gmmgm.m',
    'm.........',
    '.t.....W-.',
    '..........',
    '..........',
    '.W-......m',
    'mmg.mm.gmm',
  ],
  litter: 'petals',
};

/** The six rooms of the west and east wings, which change places from castle to castle. */
export const WING_ROOMS = [LIBRARY, KITCHEN, LABORATORY, ARMORY, BEDROOM, MOON_GARDEN];
