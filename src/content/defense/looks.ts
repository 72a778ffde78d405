import type { MapId } from '../../rules/defense/run';
import type { Point } from '../../rules/point';

export interface Look {
  ground: string;
  patch: string;
  road: string;
  roadEdge: string;
  water: string;
  shore: string;
  /** Circles that run together. */
  pond: readonly (Point & { radius: number })[];
  /** Sprites: what floats, what lies flat, what stands on the field, what stands round it, and the village. */
  props: Record<'afloat' | 'flat' | 'small' | 'tall' | 'homes', readonly string[]>;
}

const from = (sheet: string) => (names: string) => names.split(' ').map((name) => `${sheet}/${name}`);
const [village, desert, cavern] = [from('sunny-village'), from('desert-dunes'), from('frostbite-cavern')];

export const LOOKS: Record<MapId, Look> = {
  'sunny-lane': {
    ground: '#9bd86e',
    patch: '#a8e07c',
    road: '#f3dca4',
    roadEdge: '#dfc085',
    water: '#6ccbf0',
    shore: '#e6f8ff',
    pond: [
      { x: 0.7, y: 5.8, radius: 0.75 },
      { x: 1.4, y: 6.4, radius: 0.55 },
    ],
    props: {
      afloat: village('lily-pad'),
      flat: village('flowers-blue flowers-pink flowers-white grass-tuft grass-tuft mushrooms'),
      small: village('bush berry-bush pumpkins haystack stump sunflowers rock'),
      tall: village('round-tree apple-tree blossom-tree pine-tree'),
      homes: village('cottage cottage-blue cottage-thatch'),
    },
  },
  'oasis-loop': {
    ground: '#f6d996',
    patch: '#f9e1a7',
    road: '#e3a76c',
    roadEdge: '#cf8f55',
    water: '#4fcbe0',
    shore: '#a5d872',
    pond: [
      { x: 8.7, y: 5.2, radius: 0.95 },
      { x: 9.4, y: 4.6, radius: 0.7 },
    ],
    props: {
      afloat: desert('lotus'),
      flat: desert('dry-grass desert-flowers fossil sand-ripples'),
      small: desert('prickly-pear red-rock jars fern broken-pillar'),
      tall: desert('coconut-palm date-palm cactus'),
      homes: desert('red-tent teal-tent'),
    },
  },
  'frosty-fork': {
    ground: '#b5d8f6',
    patch: '#c3e2fa',
    road: '#f4faff',
    roadEdge: '#94bbe6',
    water: '#45d0dc',
    shore: '#e4fcfc',
    pond: [
      { x: 0.6, y: 3.5, radius: 0.8 },
      { x: 1.35, y: 3.65, radius: 0.55 },
    ],
    props: {
      afloat: cavern('ice-floe'),
      flat: cavern('snowflake paw-prints gem-chips ice-crack'),
      small: cavern('snowy-boulder glow-mushrooms sled gem-crate pink-crystals'),
      tall: cavern('blue-crystals violet-crystals stalagmites rock-spires tall-mushroom'),
      homes: cavern('igloo'),
    },
  },
};
