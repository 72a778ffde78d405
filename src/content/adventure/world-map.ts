/** A digit is the region of that number; `C` is the Number Castle and `D` is Village Defense. */
export const WORLD_DRAWING = [
  '~~~~~~~b~~~~~~~~~~~~~~~~',
  '~~....~~~~....~~~~....~~',
  '~.....tp......hm.......~',
  '~..D...t...C...mm...4..~',
  '~..#..p....#..t..m..#..~',
  '~..#.......#.h......#..~',
  '~t.#########..t.m...#.m~',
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
  b: 'scenes/boat',
  w: 'scenes/whale',
};
