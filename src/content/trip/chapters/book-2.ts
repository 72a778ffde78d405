import { msg } from '@lingui/core/macro';
import {
  BAKER,
  BARON,
  BEE,
  BEEKEEPER,
  BOAT,
  BUNNY,
  CACTUS,
  CAMEL,
  CHEER,
  COUNT,
  CRATE,
  DIVINER,
  DUCKLING,
  ELLIE,
  FENCE,
  GERALD,
  GRANNY,
  GULL,
  HIVE,
  HOME,
  HONEY,
  HOOT,
  KITTEN,
  LETTER,
  LUCY,
  MIMI,
  MOON,
  MUMMY,
  PANDA,
  PAPERS,
  POUNCE,
  PROFESSOR,
  SIGN,
  SKY,
  SLED,
  SNAIL,
  SOCK,
  SPOON,
  STALL,
  TELESCOPE,
  URSA,
  WALRUS,
  WHOOSH,
  YARN,
} from './cast';
import { asleep, at, chapter, hurt, leap, on, say, tell, up, PRIZE } from './staging';

export const BOOK_2 = [
  chapter(
    msg`Do Not Eat the Island`,
    'origami-isle',
    [BUNNY, msg`Everything here is so crunchy.`],
    ['paper-chain', msg`Paper bunnies`],
    [
      'bridge',
      [
        say(
          msg`A whole island made of paper! I have not nibbled it at all. By the way, the bridge is gone.`,
          BUNNY,
          MIMI,
          ELLIE,
        ),
        tell(msg`“What is that in your teeth?” asked Mimi. “Not a bridge,” said Bunny.`, MIMI, BUNNY),
      ],
      [say(msg`What a fine new bridge! And it needs no salt. I mean, no paint.`, BUNNY, CHEER)],
    ],
    [
      'post',
      [
        say(
          msg`I wrote everyone a sorry note. Please deliver them fast. They look delicious.`,
          BUNNY,
          LETTER,
          MIMI,
        ),
      ],
      [
        say(
          msg`My note says, “Sorry I ate your…” and then there is a hole. My what? MY WHAT?`,
          PANDA,
          LETTER,
          BUNNY,
        ),
      ],
    ],
    [
      'ducklings',
      [
        tell(
          msg`WHOOSH! The ducklings’ field trip blew all over the island. Gerald blew the other way.`,
          WHOOSH,
          up(DUCKLING),
          up(GERALD),
          MIMI,
        ),
      ],
      [
        tell(
          msg`To cheer them up, Bunny nibbled a folded napkin. It opened into a row of bunnies! Everyone wanted one.`,
          BUNNY,
          PRIZE,
          DUCKLING,
        ),
        at(
          HOME,
          tell(
            msg`So now Bunny is an artist. Meanwhile, Granny had passed her gate. A snail asked her to move over.`,
            GRANNY,
            FENCE,
            SNAIL,
          ),
        ),
      ],
    ],
  ),
  chapter(
    msg`Planet Spot`,
    'starlight-observatory',
    [LUCY, msg`I had six spots. Now I have five.`],
    ['planet', msg`Model planet`],
    [
      'lanterns',
      [
        say(
          msg`The Whoosh blew off one of my spots! I keep flying in circles. Light the lanterns and help me look.`,
          LUCY,
          WHOOSH,
          MIMI,
        ),
      ],
      [
        say(
          msg`Hush! I have just found a new planet. It is round and black, and it is wherever I point the telescope.`,
          PROFESSOR,
          TELESCOPE,
          LUCY,
        ),
        tell(
          msg`Mimi looked at Lucy. Lucy looked at Mimi. “Baa,” said Ellie, and she was right.`,
          MIMI,
          LUCY,
          ELLIE,
        ),
      ],
    ],
    [
      'ice',
      [
        tell(
          msg`The Professor had the floor polished for his big speech. There goes the telescope. Slide after it!`,
          POUNCE,
          on(SLED, TELESCOPE),
          PROFESSOR,
        ),
      ],
      [say(msg`My planet has fallen off! That hardly ever happens to Jupiter.`, PROFESSOR, TELESCOPE, HOOT)],
    ],
    [
      'dig',
      [
        say(
          msg`That dot? I stirred it into the garden. I stir things. Dig gently! It is either a spot or a whole world.`,
          URSA,
          LUCY,
          MIMI,
        ),
      ],
      [
        tell(
          msg`It was the spot. Lucy flies straight again! The Professor had already made a model, so Mimi got that.`,
          LUCY,
          PRIZE,
          PROFESSOR,
        ),
        at(
          SKY,
          tell(
            msg`Nobody noticed the Moon. She looked as if she had been up all night. And all day.`,
            MIMI,
            ELLIE,
            MOON,
          ),
        ),
      ],
      'ursa-mixer',
    ],
  ),
  chapter(
    msg`Two Hundred Eggs`,
    'sunny-village',
    [BAKER, msg`Was it 2 eggs, or 200?`],
    ['cake', msg`Eggless cake`],
    [
      'market',
      [
        say(
          msg`The Whoosh smudged my recipe. It says 2 eggs, or maybe 200. I had better be safe.`,
          BAKER,
          WHOOSH,
          PAPERS,
        ),
        say(msg`Mind my stall, Mimi! I must sell a lot of buns to be that safe.`, BAKER, STALL, MIMI),
      ],
      [
        say(
          msg`You may not borrow my spoon. But may I have a bun? Pl… Pl… Platypus. So close.`,
          BARON,
          BAKER,
          SPOON,
        ),
      ],
    ],
    [
      'crates',
      [
        say(
          msg`The eggs are here! Push the crates next to my nice warm oven. What could go wrong?`,
          BAKER,
          on(CRATE, CRATE),
          MIMI,
        ),
      ],
      [tell(msg`“Peep,” said the cake mix.`, BAKER, CRATE, MIMI)],
    ],
    [
      'ducklings',
      [
        say(
          msg`My ingredients are running down the lane! They think I am their mother!`,
          on(BAKER, DUCKLING),
          DUCKLING,
          DUCKLING,
          GERALD,
        ),
      ],
      [
        tell(
          msg`Baker made the cake with no eggs at all. It was his best ever. He has named all 200 ducklings Muffin.`,
          DUCKLING,
          BAKER,
          PRIZE,
          DUCKLING,
        ),
      ],
    ],
  ),
  chapter(
    msg`The Sleepy Bees`,
    'meadow-maze',
    [BEEKEEPER, msg`My bees go zzz the wrong way.`],
    ['pillow', msg`Bee’s pillow`],
    [
      'meows',
      [
        say(
          msg`Each time it whooshes, my bees get sleepy. They still go zzz, but it is the wrong kind.`,
          BEEKEEPER,
          asleep(HIVE),
          MIMI,
        ),
        say(
          msg`They are napping on the kittens, and the kittens have hidden. Listen for a sticky meow.`,
          BEEKEEPER,
          KITTEN,
          MIMI,
        ),
      ],
      [
        tell(
          msg`Mimi peeled a bee off each kitten. Then it whooshed again, and everyone had a big stretch.`,
          on(KITTEN, BEE),
          on(KITTEN, BEE),
          MIMI,
        ),
      ],
    ],
    [
      'ferry',
      [
        say(
          msg`They are too sleepy to fly home. Ferry everyone over, and row in a whisper.`,
          BEEKEEPER,
          BOAT,
          BEE,
        ),
      ],
      [
        tell(
          msg`The Count checked the passengers. “Ninety bees, times one shee…” Thud. Owls snore in hoots.`,
          asleep(COUNT),
          ELLIE,
          MIMI,
        ),
      ],
    ],
    [
      'post',
      [
        say(
          msg`If they must nap, let them nap well. Take a tiny pillow to every address.`,
          BEEKEEPER,
          PRIZE,
          LETTER,
        ),
      ],
      [
        tell(
          msg`After one good nap, the bees made twice the honey. Mimi got the spare pillow. It fits one toe.`,
          BEEKEEPER,
          HONEY,
          BEE,
          PRIZE,
        ),
      ],
    ],
  ),
  chapter(
    msg`Mummy Comes Undone`,
    'desert-dunes',
    [MUMMY, msg`I am at a loose end.`],
    ['bow', msg`Bandage bow`],
    [
      'bridge',
      [
        say(
          msg`The Whoosh caught my loose end! I spun for an hour. Most of me is now across the river.`,
          hurt(MUMMY),
          WHOOSH,
          MIMI,
        ),
        tell(
          msg`“What is under the bandages?” asked Mimi. “More bandages,” said Mummy Cat. “Mend the bridge.”`,
          MIMI,
          MUMMY,
          CACTUS,
        ),
      ],
      [
        tell(
          msg`The bandage went around two palms and a camel. The camel said she felt much better.`,
          MIMI,
          CAMEL,
          MUMMY,
        ),
      ],
    ],
    [
      'meows',
      [
        say(
          msg`Oh no. Kittens have found me. I am the longest piece of string they have ever seen.`,
          MUMMY,
          KITTEN,
          YARN,
        ),
      ],
      [
        tell(
          msg`Mimi told the kittens that a grown cat never plays with string. Then she played for just one hour.`,
          MUMMY,
          YARN,
          POUNCE,
        ),
      ],
    ],
    [
      'dig',
      [
        say(
          msg`The end is near! The end of the bandage, I mean. It is buried. Why does everyone always run?`,
          DIVINER,
          MUMMY,
          MIMI,
        ),
      ],
      [
        tell(
          msg`Ellie jumped around and around her with the end. All wrapped up, with a bow left over!`,
          MUMMY,
          PRIZE,
          leap(ELLIE, CACTUS),
        ),
        at(
          HOME,
          tell(
            msg`Meanwhile, Granny reached the end of her street. She slowed down for the corner.`,
            GRANNY,
            SIGN,
          ),
        ),
      ],
      'the-diviner',
    ],
  ),
  chapter(
    msg`How to Catch a Whoosh`,
    'clockwork-harbor',
    [WALRUS, msg`I need a trap, and a very big sock.`],
    ['jar', msg`Jar of Whoosh`],
    [
      'market',
      [
        say(
          msg`It took my lucky sock. I have no feet, but it was lucky. Let us set a trap!`,
          WALRUS,
          PRIZE,
          MIMI,
        ),
        say(
          msg`You want to BUY a jar? With money? And then keep it? What a weird idea. Open the stall, then.`,
          BARON,
          STALL,
          WALRUS,
        ),
      ],
      [
        tell(
          msg`They had the jar. For bait, they used the Baron’s sock. Three gulls left town.`,
          WALRUS,
          SOCK,
          hurt(BARON),
          up(GULL),
        ),
      ],
    ],
    [
      'crates',
      [
        say(
          msg`Push the crates into place. Then we hide behind them and make noises like crates.`,
          WALRUS,
          CRATE,
          MIMI,
        ),
      ],
      [
        tell(
          msg`WHOOSH! Snap went the lid! “Crate, crate,” cheered Walrus, who was still hiding.`,
          WHOOSH,
          PRIZE,
          on(CRATE, WALRUS),
        ),
      ],
    ],
    [
      'ice',
      [
        tell(
          msg`The jar is getting away! It is whooshing across the ice at the fish dock. After it!`,
          POUNCE,
          PRIZE,
          WALRUS,
        ),
      ],
      [
        tell(
          msg`They opened it a crack. It was warm. It smelled of milk and toothpaste. It went, “Hwaaah.”`,
          WALRUS,
          PRIZE,
          MIMI,
        ),
        say(
          msg`Wind does not brush its teeth, Mimi. That is somebody’s breath. You keep it.`,
          WALRUS,
          PRIZE,
          MIMI,
        ),
      ],
    ],
  ),
];
