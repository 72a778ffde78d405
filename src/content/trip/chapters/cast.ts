// Who and what the second story puts on its stage.
import { msg } from '@lingui/core/macro';
import { REGIONS } from '../../islands';
import { up, type Part } from './staging';

const prop = (sprite: string, size: number, top = 0.8): Part => ({ sprite, size, top, move: 'bob' });

/** One of a region's friends or enemies, by the name of their picture. */
function who(picture: string): Part {
  for (const { friends, wanderers, boss } of REGIONS) {
    const found = [...friends, ...wanderers, boss].find(({ sprite }) => sprite.endsWith(`/${picture}`));
    if (found) return { ...prop(found.sprite, found === boss ? 32 : 23, 0.78), name: found.name };
  }
  throw new Error(`Nobody is drawn as "${picture}".`);
}

/** The backdrop of the region's boss. */
export const LAIR = 'boss-backdrop';
export const HOME = 'sunny-village/backdrop';
export const NIGHT = 'sunny-village/backdrop-night';
export const PARTY = 'shadow-castle/party-backdrop';
export const SKY = 'castle/twilight';

export const MIMI: Part = { ...prop('shared/mimi', 23), name: msg`Mimi` };
export const CHEER: Part = { ...MIMI, sprite: 'shared/mimi-cheer', move: 'hop' };
export const POUNCE: Part = { ...CHEER, sprite: 'shared/mimi-pounce' };
export const ELLIE: Part = { ...prop('story/ellie', 20), move: 'hop' };
export const SEVEN: Part = { ...ELLIE, sprite: 'story/seven', name: msg`Seven` };
export const MOON: Part = { ...up(prop('story/moon', 18)), name: msg`The Moon` };
export const SLEEPING_MOON: Part = { ...MOON, sprite: 'story/moon-asleep' };
export const WHOOSH: Part = { ...up(prop('story/whoosh', 24)), move: 'sneak' };
export const TUB: Part = { ...prop('story/tub', 32, 0.2), hollow: true };
export const PROFESSOR: Part = {
  ...who('professor-negativus'),
  sprite: 'shadow-castle/professor-negativus-happy',
};

export const GRANNY = who('granny-tortoise');
export const BAKER = who('baker-hedgehog');
export const POSTIE = who('postie-duckling');
export const PIGLET = who('plus-piglet');
export const TOAD = who('take-away-toad');
export const BUNNY = who('blank-bunny');
export const GOOSE = who('tally-goose');
export const BARON = who('baron-von-borrow');
export const MOLE = who('gardener-mole');
export const LUCY = who('lucy-ladybug');
export const BEEKEEPER = who('beekeeper-bear');
export const SPRITE = who('cactus-sprite');
export const CLOUD = who('cloud-bully');
export const BUMBLE = who('bumble-bruiser');
export const COUNT = who('count-multiplico');
export const CAMEL = who('auntie-camel');
export const HIPPO = who('splash-hippo');
export const MEERKAT = who('digger-meerkat');
export const SCARAB = who('sand-scarab');
export const MUMMY = who('mummy-cat');
export const WORM = who('dune-worm');
export const DIVINER = who('the-diviner');
export const WALRUS = who('miner-walrus');
export const COCOA = who('cocoa-bear');
export const SEAL = who('juggler-seal');
export const PENGUIN = who('pie-penguin');
export const FROG = who('ice-frog');
export const BAT = who('crystal-bat');
export const GOLEM = who('snow-golem');
export const GLACIUS = who('glacius');
export const WICK = who('butler-wick');
export const BEA = who('bookworm-bea');
export const CHEF = who('chef-crumb');
export const WRAITH = who('percent-wraith');
export const IMP = who('minus-imp');
export const KNIGHT = who('shadow-knight');
export const OTTER = who('skipper-otter');
export const PELICAN = who('pearl-pelican');
export const MOUSE = who('minute-mouse');
export const GULL = who('tick-tock-gull');
export const ADMIRAL = who('admiral-octoclock');
export const PANDA = who('pleat-panda');
export const CRANE = who('granny-crane');
export const CAPY = who('captain-capy');
export const TIGER = who('the-paper-tiger');
export const HOOT = who('doctor-owl');
export const URSA = who('ursa-mixer');
export const FIREFLY = who('glow-firefly');
export const AXOLOTL = who('lucky-axolotl');

export const COTTAGE = prop('sunny-village/cottage', 30);
export const HAYSTACK = prop('sunny-village/haystack', 24, 0.6);
export const FENCE = prop('sunny-village/fence', 19, 0.6);
export const LAMP = prop('sunny-village/lamp-post', 14);
export const ROCK = prop('sunny-village/rock', 20);
export const STALL = prop('sunny-village/market-stall', 28);
export const WHEELBARROW = prop('meadow-maze/wheelbarrow', 20);
export const HIVE = prop('meadow-maze/beehive', 18);
export const HONEY = prop('meadow-maze/honey-pots', 16);
export const BEE = prop('meadow-maze/bee', 11);
export const FOUNTAIN = prop('meadow-maze/fountain', 26);
export const TULIPS = prop('meadow-maze/tulip-bed', 24);
export const CACTUS = prop('desert-dunes/cactus', 14, 1.2);
export const DUNE = prop('desert-dunes/dune', 36);
export const STONE_HEAD = prop('desert-dunes/stone-head', 30);
export const POT = prop('frostbite-cavern/cocoa-pot', 18);
export const SLED = prop('frostbite-cavern/sled', 22, 0.35);
export const LANTERN = prop('frostbite-cavern/lantern', 14);
export const ARMOR = prop('shadow-castle/suit-of-armor', 16);
export const WINDOW = prop('shadow-castle/window', 16);
export const TELESCOPE = prop('shadow-castle/telescope', 18);
export const PAPERS = prop('shadow-castle/papers', 16);
export const BOOKS = prop('shadow-castle/book-pile', 15);
export const CLOCK = prop('shadow-castle/clock', 14);
export const CAULDRON = prop('shadow-castle/cauldron', 20);
export const SIGN = prop('shared/signpost', 15);
export const SNAIL = prop('shared/snail', 10);
export const YARN = prop('shared/yarn-ball', 12);
export const NOTE = prop('shared/music-note', 10);
export const APPLE = prop('passwords/apple', 8);
export const BOAT = prop('passwords/boat', 22);
export const CRATE = prop('story/crate', 15, 0.8);
export const BALLOONS = prop('shrine-lifts/balloons', 15);
export const DUCKLING = prop('errand-ducklings/duckling', 13);
export const KITTEN = prop('story/kitten', 14);
export const GERALD = prop('story/gerald', 14);
export const SOCK = prop('story/sock', 12);
export const LETTER = prop('story/letter', 12);
export const SHEEP = prop('story/sheep', 18);
export const TOPPLED = prop('story/toppled', 20);
export const POND = prop('story/pond', 30, 0.12);
export const SHIP = prop('story/ship', 32);
export const SPOON_SHIP = prop('story/spoon-ship', 32);
export const SPOON = prop('keepsakes/spoon', 13);
export const CAKE = prop('keepsakes/cake', 15);
export const COLANDER = prop('keepsakes/colander', 14);
