import { msg } from '@lingui/core/macro';
import {
  BARON,
  BEA,
  BOAT,
  BOOKS,
  CAPY,
  CHEER,
  CLOUD,
  CRANE,
  CRATE,
  DIVINER,
  DUCKLING,
  DUNE,
  ELLIE,
  FENCE,
  FIREFLY,
  FOUNTAIN,
  FROG,
  GERALD,
  GLACIUS,
  GRANNY,
  HOOT,
  KITTEN,
  LAIR,
  LANTERN,
  LETTER,
  MEERKAT,
  MIMI,
  MOON,
  PAPERS,
  PENGUIN,
  POND,
  POUNCE,
  SEAL,
  SEVEN,
  SHEEP,
  SKY,
  SLED,
  SOCK,
  STALL,
  STONE_HEAD,
  TOPPLED,
  WHOOSH,
  WRAITH,
} from './cast';
import { at, big, chapter, hurt, laugh, on, say, tell, up, PRIZE } from './staging';

export const BOOK_3 = [
  chapter(
    msg`What Goes Up`,
    'frostbite-cavern',
    [SEAL, msg`I threw three things up. I am still waiting.`],
    ['juggling-pin', msg`Juggling pin`],
    [
      'ferry',
      [
        say(
          msg`I threw three pins up, it whooshed, and they never came down. My show is now a seal, waiting.`,
          SEAL,
          WHOOSH,
          up(PRIZE),
        ),
        say(msg`And it is sold out! Please ferry the crowd across. Slowly.`, SEAL, BOAT, PENGUIN),
      ],
      [tell(msg`Seal looked up for two hours. The critics called it brave.`, SEAL, PENGUIN, FROG)],
    ],
    [
      'ice',
      [
        say(
          msg`I need a new act. You slide over the ice, and I will juggle whatever you bump into.`,
          SEAL,
          MIMI,
          ELLIE,
        ),
      ],
      [
        tell(
          msg`She juggled a frog, a penguin, and Ellie. At the top, Ellie tried hard to keep going.`,
          up(FROG),
          on(SEAL, PENGUIN),
          up(ELLIE),
        ),
      ],
    ],
    [
      'lanterns',
      [
        say(
          msg`Light the stage for the last show. I am not coming. I only bought a ticket to be rude to it.`,
          GLACIUS,
          LANTERN,
          MIMI,
        ),
      ],
      [
        tell(
          msg`Plop, plop, plop! The pins came down, and Seal caught all three. The longest throw in history!`,
          up(PRIZE),
          SEAL,
          laugh(GLACIUS),
        ),
        tell(
          msg`One had a note on it, in silver ink. “Ow. Also, have you seen number seven?”`,
          MIMI,
          PRIZE,
          LETTER,
        ),
      ],
      'glacius',
    ],
  ),
  chapter(
    msg`A Cloud on Vacation`,
    'origami-isle',
    [CLOUD, msg`I am trying very hard not to rain.`],
    ['parasol', msg`Paper parasol`],
    [
      'post',
      [
        say(
          msg`I am NOT the Whoosh. I am on vacation. On a paper island. And I really, really need to rain.`,
          CLOUD,
          MIMI,
          ELLIE,
        ),
        tell(msg`“Hold it in!” said Mimi. She ran to take a parasol to every house.`, POUNCE, PRIZE, CLOUD),
      ],
      [say(msg`The parasols are paper too? Who PLANNED this place?`, hurt(CLOUD), PRIZE, CRANE)],
    ],
    [
      'bridge',
      [
        say(
          msg`Get me to the sea! Mend the bridge! I know I can fly, but I cannot think right now!`,
          hurt(CLOUD),
          MIMI,
          CAPY,
        ),
      ],
      [
        tell(
          msg`On the way, the Baron told a long story about a waterfall. It went drip, drip, trickle, gush.`,
          BARON,
          FOUNTAIN,
          hurt(CLOUD),
        ),
      ],
    ],
    [
      'ducklings',
      [
        say(
          msg`Wait! The duck pond here is only blue paper. Hold on while I fetch the ducklings!`,
          MIMI,
          DUCKLING,
          hurt(CLOUD),
        ),
      ],
      [
        tell(
          msg`“Aaaaaah,” said the cloud. The ducklings got a real pond. Nobody had ever clapped for his rain before.`,
          DUCKLING,
          on(POND, CLOUD),
          GERALD,
        ),
        say(
          msg`Take a dry one. And a tip: the Whoosh comes from higher than clouds. It messes up my hair.`,
          CLOUD,
          PRIZE,
          MIMI,
        ),
      ],
    ],
  ),
  chapter(
    msg`The Ghost Who Heard a Noise`,
    'shadow-castle',
    [WRAITH, msg`I think this castle is haunted.`],
    ['teddy', msg`Mr. Percent`],
    [
      'lanterns',
      [
        say(
          msg`Something goes “hwaaah” at night. Mimi, I think this castle has a ghost.`,
          WRAITH,
          MIMI,
          ELLIE,
        ),
        tell(msg`Mimi did not know how to tell him. She went to light the lanterns.`, MIMI, WRAITH),
      ],
      [
        say(
          msg`Eek! There it is, in that frame! Oh, it is a mirror. Poor thing. It is rather handsome.`,
          hurt(WRAITH),
          WRAITH,
          MIMI,
        ),
      ],
    ],
    [
      'meows',
      [
        say(
          msg`Now the walls are meowing. And my teddy is gone. I am only 60% brave without him.`,
          WRAITH,
          KITTEN,
          MIMI,
        ),
      ],
      [
        tell(
          msg`It was the kittens. It is always the kittens. They had pushed the teddy off a shelf, to see what would happen.`,
          KITTEN,
          on(BOOKS, KITTEN),
          WRAITH,
        ),
      ],
    ],
    [
      'crates',
      [
        say(
          msg`He fell behind the crates. Please push them. When I push, I just come out the other side.`,
          WRAITH,
          CRATE,
          MIMI,
        ),
      ],
      [
        tell(
          msg`They all listened together. “Hwaaah.” It did not sound spooky at all. It sounded tired.`,
          WRAITH,
          PRIZE,
          MIMI,
        ),
        say(
          msg`I feel 100% brave! Keep my teddy. I have that handsome fellow in the mirror now.`,
          WRAITH,
          PRIZE,
          CHEER,
        ),
      ],
    ],
  ),
  chapter(
    msg`A Very Good Book`,
    'starlight-observatory',
    [BEA, msg`The answer is on the tip of my tongue.`],
    ['book', msg`Half-eaten book`],
    [
      'market',
      [
        say(
          msg`There is a book called Things That Go Whoosh. Help at the book stall, and it is ours.`,
          BEA,
          BOOKS,
          STALL,
          HOOT,
        ),
      ],
      [
        say(
          msg`I stayed up all night with it. The answer is on page 90. It was the best page. So buttery.`,
          BEA,
          PRIZE,
          MIMI,
        ),
        tell(msg`“Bea,” said Mimi, “where is page 90?” Bea burped a comma.`, hurt(MIMI), PRIZE, BEA),
      ],
    ],
    [
      'dig',
      [
        say(
          msg`I buried the crusts for later. I never eat the edges of a page. Dig them up!`,
          BEA,
          MIMI,
          ELLIE,
        ),
      ],
      [
        tell(
          msg`The scraps said, “…big and round…” and “…cannot get to sl…” “Slippers!” cried Bea. “So it needs socks!”`,
          MIMI,
          PAPERS,
          BEA,
        ),
      ],
    ],
    [
      'bridge',
      [
        say(
          msg`The library has one more copy, across the broken bridge. I will only look. I am not even hungry.`,
          BEA,
          MIMI,
          BOOKS,
        ),
      ],
      [
        tell(msg`Bea did not take one bite. She was so proud! Ellie ate it.`, BEA, PRIZE, ELLIE),
        say(
          msg`Keep what is left. The back says, “Copied from an old stone in the desert.” Nobody can eat that.`,
          BEA,
          PRIZE,
          MIMI,
        ),
      ],
    ],
  ),
  chapter(
    msg`The Old, Old Stone`,
    'desert-dunes',
    [MEERKAT, msg`I have dug up everything but the right thing.`],
    ['tablet', msg`Old stone picture`],
    [
      'dig',
      [
        say(
          msg`The secret of the Whoosh is on an old stone. I have dug for it all my life! So far I have found sand.`,
          MEERKAT,
          MIMI,
          ELLIE,
        ),
      ],
      [
        tell(
          msg`They found a door, 4,000 years old. The ancient writing said, “Pull.” They pushed for an hour.`,
          MEERKAT,
          STONE_HEAD,
          MIMI,
        ),
      ],
    ],
    [
      'crates',
      [
        at(
          LAIR,
          say(
            msg`That is my closet. You may move the boxes, but do not look at my baby pictures.`,
            DIVINER,
            CRATE,
            MEERKAT,
          ),
        ),
      ],
      [
        at(
          LAIR,
          tell(
            msg`They looked. It was forty feet tall, and mostly cheeks. “I foresaw this,” she sighed.`,
            CHEER,
            STONE_HEAD,
            hurt(DIVINER),
          ),
        ),
      ],
      'the-diviner',
    ],
    [
      'lanterns',
      [
        at(
          LAIR,
          say(
            msg`The stone is at the very back. Light the way! I am so excited that I may dig up the floor.`,
            MEERKAT,
            LANTERN,
            MIMI,
          ),
        ),
      ],
      [
        at(
          LAIR,
          tell(
            msg`There it was! It showed a fence, a round face, and a row of fluffy things with legs.`,
            MEERKAT,
            PRIZE,
            MIMI,
          ),
        ),
        at(
          LAIR,
          tell(
            msg`“Popcorn,” said Meerkat. “BAA,” said Ellie, standing right next to it. “Not now, Ellie.”`,
            MEERKAT,
            PRIZE,
            ELLIE,
          ),
        ),
        tell(msg`Far away, a tiny cloud of dust was coming. Very, very slowly.`, DUNE, GRANNY),
      ],
    ],
  ),
  chapter(
    msg`Granny Arrives`,
    'starlight-observatory',
    [GRANNY, msg`I have something to tell you. Let me catch my breath.`],
    ['tag', msg`Seven’s spare tag`],
    [
      'ferry',
      [
        tell(
          msg`Someone was waving from the shore. It was Granny Tortoise! She had been running since the first Whoosh.`,
          MIMI,
          ELLIE,
          GRANNY,
        ),
        say(msg`Ferry us over, dear. I have something very important to tell you.`, GRANNY, BOAT, MIMI),
      ],
      [say(msg`Now, what was it? Oh dear. I may have to go home and start again.`, GRANNY, MIMI, ELLIE)],
    ],
    [
      'ice',
      [
        tell(
          msg`Granny stepped on the ice. For the first time in 102 years, she went fast. Catch her!`,
          POUNCE,
          on(SLED, GRANNY),
          WHOOSH,
        ),
      ],
      [
        say(
          msg`Wheee! That shook it loose. Mimi, that lamb landed on her head. Her tag is upside down.`,
          GRANNY,
          TOPPLED,
          MIMI,
        ),
        tell(msg`Mimi turned it around. It was not an L. It was a 7.`, MIMI, big(SEVEN), GRANNY),
      ],
    ],
    [
      'lanterns',
      [
        say(
          msg`You jump fences. Whoever counts you falls asleep. You are a counting sheep! Light the way to the telescope!`,
          MIMI,
          SEVEN,
          up(FIREFLY),
        ),
      ],
      [
        at(
          SKY,
          say(
            msg`Four, five, six… six… Where is Seven? I cannot sleep without Seven. Hwaaah!`,
            big(MOON),
            SHEEP,
            SHEEP,
            FENCE,
          ),
        ),
        at(
          SKY,
          tell(
            msg`The Whoosh was a yawn! The Moon had been awake all this time, breathing in socks.`,
            SOCK,
            WHOOSH,
            big(MOON),
          ),
        ),
        say(msg`We will get you home, Seven. It is only up. How far can up be?`, CHEER, PRIZE, SEVEN),
      ],
    ],
  ),
];
