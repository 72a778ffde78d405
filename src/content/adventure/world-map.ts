/** A digit is the region of that number; `B` is the boat, `C` the Number Castle and `D` Village Defense. */
export const WORLD_DRAWING = [
  '~~~~~~~~~~~~~~~~~~~~~~~~',
  '~~....~~~~....~~~~....~~',
  '~.....tp.......B.......~',
  '~..D...t...C...#.m..4..~',
  '~..#..p....#...#.m..#..~',
  '~..#.......#.h.#....#..~',
  '~t.#############.m..#.m~',
  '~..#.s..t.s..a...m..#..~',
  '~~.#..f.....f....a..#.c~',
  '~..#..###....###....#..~',
  '~..0###.#1####.2###.3..~',
  '~.....t...........###..~',
  '~~~....f....a....c....~~',
  '~~~~~~~~~~~~~~~~~w~~~~~~',
];

export const WORLD_PROPS: Record<string, string> = {
  t: 'scenes/tree',
  f: 'scenes/blossom',
  p: 'scenes/pine',
  h: 'scenes/hill',
  m: 'scenes/peak',
  s: 'scenes/sheep',
  a: 'scenes/palm',
  c: 'scenes/crystal',
  w: 'scenes/whale',
};
