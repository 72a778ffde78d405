import type { Wilds } from '../../rules/trip/wilds';

/** Each kind is a list of names in the region's sheet. */
function wilds(sheet: string, kinds: { [Kind in keyof Wilds]: string }): [string, Wilds] {
  const lists = Object.entries(kinds).map(([kind, names]) => [
    kind,
    names.split(' ').map((name) => `${sheet}/${name}`),
  ]);
  return [sheet, Object.fromEntries(lists) as Wilds];
}

/** By region id. Trips go to every region that is here. */
export const WILDS: Readonly<Record<string, Wilds>> = Object.fromEntries([
  wilds('sunny-village', {
    low: 'bush bush bush berry-bush berry-bush rock',
    tall: 'apple-tree blossom-tree pine-tree round-tree sunflowers haystack',
    large: 'cottage cottage-blue cottage-thatch market-stall',
    flat: 'flowers-blue flowers-pink flowers-white grass-tuft grass-tuft mushrooms',
  }),
  wilds('meadow-maze', {
    low: 'rose-bush lavender',
    tall: 'wisteria-tree cypress topiary-balls topiary-spiral lupines beehive',
    large: 'tea-table tulip-bed topiary-cat bench',
    flat: 'poppies buttercups cornflowers clover meadow-grass',
    onWalls: 'hedge-jasmine hedge-roses hedge-violets',
  }),
  wilds('desert-dunes', {
    low: 'red-rock prickly-pear jars',
    tall: 'cactus date-palm coconut-palm pillar broken-pillar',
    large: 'red-tent teal-tent stone-head small-dune',
    flat: 'dry-grass desert-flowers sand-ripples fossil',
    onWalls: 'ledge-stones',
  }),
  wilds('frostbite-cavern', {
    low: 'snowy-boulder',
    tall: 'blue-crystals pink-crystals gold-crystals stalagmites tall-mushroom lantern',
    large: 'igloo mine-cart glow-mushrooms',
    flat: 'gem-chips snowflake ice-shine ice-crack',
    onWalls: 'wall-gems',
  }),
  wilds('shadow-castle', {
    low: 'barrel book-pile',
    tall: 'candelabra suit-of-armor gargoyle clock moonflower globe',
    large: 'bookshelf feast-table potion-table fountain',
    flat: 'flagstones flagstones papers starlight',
    onWalls: 'wall-stones ivy',
  }),
  wilds('clockwork-harbor', {
    low: 'bollard crates fish-barrel fish-barrel',
    tall: 'gear-tree gear-tree street-clock hourglass anchor',
    large: 'brick-house bell-house cuckoo-house fish-stall crane',
    flat: 'cobbles cobbles cobbles gear-inlay rope',
  }),
  wilds('origami-isle', {
    low: 'paper-bush paper-bush paper-bush solids',
    tall: 'fold-pine fold-pine blossom-tree fan-tree pinwheel lantern',
    large: 'paper-house peak peak',
    flat: 'paper-grass paper-grass tulips confetti',
  }),
  wilds('starlight-observatory', {
    low: 'moon-rock moon-rock bar-crystals',
    tall: 'star-tree star-tree moon-lamp planet-flower telescope',
    large: 'dome-house star-chart rocket',
    flat: 'glow-buds glow-buds stardust crater',
  }),
]);
