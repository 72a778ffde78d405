import { msg } from '@lingui/core/macro';
import {
  APPLE,
  ARMOR,
  BARON,
  BOAT,
  CAMEL,
  CHEER,
  COCOA,
  COTTAGE,
  COUNT,
  CRATE,
  DIVINER,
  DUCKLING,
  ELLIE,
  FENCE,
  GERALD,
  GLACIUS,
  GOOSE,
  GRANNY,
  HAYSTACK,
  HIPPO,
  KITTEN,
  LAIR,
  LAMP,
  LETTER,
  MEERKAT,
  MIMI,
  MOLE,
  NIGHT,
  OTTER,
  PELICAN,
  POND,
  POSTIE,
  POT,
  POUNCE,
  PROFESSOR,
  ROCK,
  SIGN,
  SLED,
  SOCK,
  SPOON,
  STALL,
  TOPPLED,
  TUB,
  WHEELBARROW,
  WHOOSH,
  WICK,
  WINDOW,
} from './cast';
import { asleep, at, chapter, hurt, laugh, leap, on, say, tell, up, PRIZE } from './staging';

export const BOOK_1 = [
  chapter(
    msg`The Great Whoosh`,
    'sunny-village',
    [POSTIE, msg`My letters flew off without me!`],
    ['clothespin', msg`Empty clothespin`],
    [
      'post',
      [
        at(
          NIGHT,
          tell(
            msg`One night, something went WHOOSH. It took one sock from every home. Then something else went bonk.`,
            COTTAGE,
            WHOOSH,
            SOCK,
          ),
        ),
        tell(
          msg`It was a lamb, upside down in a haystack. Her tag had an L on it, so Mimi called her Ellie.`,
          MIMI,
          on(HAYSTACK, TOPPLED),
        ),
        say(
          msg`The Whoosh blew my letters everywhere! Help me deliver them. I usually just give them to the pond.`,
          POSTIE,
          LETTER,
          POND,
        ),
      ],
      [
        say(
          msg`Is that a lamb? Oh my! I must tell Mimi something at once. Stand back. I am going to run.`,
          GRANNY,
          ELLIE,
        ),
        at(NIGHT, tell(msg`By bedtime, Granny had almost reached her own gate.`, COTTAGE, GRANNY, FENCE)),
      ],
    ],
    [
      'ducklings',
      [
        say(
          msg`It whooshed my cousins out of the pond! Find them all, even Gerald. Gerald always goes the wrong way.`,
          POSTIE,
          WHOOSH,
          up(DUCKLING),
        ),
      ],
      [
        tell(
          msg`Postie counted heads. “Lots of ducks, one Gerald, and one shee…” He fell fast asleep. How odd.`,
          asleep(POSTIE),
          DUCKLING,
          GERALD,
          ELLIE,
        ),
      ],
    ],
    [
      'lanterns',
      [
        at(
          NIGHT,
          tell(
            msg`Now the Whoosh has blown out the lanterns. In the dark, Postie mailed his lunch and ate a postcard.`,
            LAMP,
            POSTIE,
            LETTER,
          ),
        ),
      ],
      [
        at(
          NIGHT,
          say(
            msg`It took my sock too! Who is whooshing? And whose lamb are you? I will find out!`,
            MIMI,
            PRIZE,
            ELLIE,
          ),
        ),
        at(
          NIGHT,
          tell(msg`“Baa,” said Ellie. That explained everything. Sadly, nobody spoke Sheep.`, MIMI, ELLIE),
        ),
      ],
    ],
  ),
  chapter(
    msg`The Biggest Radish`,
    'meadow-maze',
    [MOLE, msg`My radish is somewhere under all this.`],
    ['radish', msg`Prize radish`],
    [
      'dig',
      [
        say(
          msg`I grew a radish for the Big Vegetable Show. Then the Whoosh took the sign that says where.`,
          MOLE,
          PRIZE,
          SIGN,
        ),
        tell(
          msg`“What does it look like?” asked Mimi. “No idea,” said Mole. “I am a mole.” They started digging.`,
          MIMI,
          ELLIE,
          MOLE,
        ),
      ],
      [
        say(
          msg`Here it is! So big! So firm! What do you mean, it is a rock? I have watered it for weeks.`,
          MOLE,
          WHEELBARROW,
          ROCK,
        ),
      ],
    ],
    [
      'bridge',
      [
        say(
          msg`The show is over the stream, and the bridge is broken. Mend it well. I am bringing the rock.`,
          MOLE,
          MIMI,
          ROCK,
        ),
      ],
      [
        tell(
          msg`Ellie did not use the bridge. She jumped the stream, a fence, and the judge.`,
          MOLE,
          leap(ELLIE, FENCE),
          MIMI,
        ),
      ],
    ],
    [
      'market',
      [
        say(
          msg`I am the judge, and I have been jumped. Run my stall while I lie down, cat. This is not a favor.`,
          COUNT,
          MIMI,
          STALL,
        ),
      ],
      [
        tell(
          msg`The rock won first prize for Crunchiest. The Count’s beak is still ringing.`,
          laugh(COUNT),
          ROCK,
          MOLE,
        ),
        say(
          msg`The real radish was under my hat. Keep it! The rock and I are very happy.`,
          MOLE,
          PRIZE,
          CHEER,
        ),
      ],
      'count-multiplico',
    ],
  ),
  chapter(
    msg`Bath Time`,
    'desert-dunes',
    [HIPPO, msg`I cannot bathe without my duck.`],
    ['rubber-duck', msg`Captain Squeak`],
    [
      'ducklings',
      [
        say(
          msg`The Whoosh took my rubber duck! I never bathe without Captain Squeak. It has been nine days.`,
          HIPPO,
          MIMI,
          WHOOSH,
        ),
        say(msg`We know. We ALL know. Mimi, bring every duck you can find. Hurry.`, CAMEL, hurt(MIMI), HIPPO),
      ],
      [
        tell(
          msg`Hippo gave each duck a gentle hug. Quack. Quack. Quack. “Excuse me,” said Gerald. No squeak.`,
          HIPPO,
          DUCKLING,
          DUCKLING,
          GERALD,
        ),
      ],
    ],
    [
      'dig',
      [
        at(
          LAIR,
          say(msg`I see all! The duck is under some sand. You are welcome. Now dig.`, DIVINER, MIMI, ELLIE),
        ),
      ],
      [
        tell(
          msg`They found only sand. Then an apple fell on the Diviner. “I foresaw that,” she said, afterward.`,
          on(hurt(DIVINER), APPLE),
          MIMI,
        ),
      ],
      'the-diviner',
    ],
    [
      'ferry',
      [
        say(
          msg`Ten days. The cactus has fainted. Please ferry us all to the far side of the oasis.`,
          CAMEL,
          MEERKAT,
          BOAT,
        ),
      ],
      [
        tell(
          msg`Hippo sat down to think. SQUEAK. The Captain had been stuck to his bottom all along.`,
          MIMI,
          on(PRIZE, HIPPO),
        ),
        say(msg`Bath time! You keep him, Mimi. He has asked for a new ship.`, on(TUB, HIPPO), PRIZE, CHEER),
      ],
    ],
  ),
  chapter(
    msg`Cocoa on a Stick`,
    'frostbite-cavern',
    [COCOA, msg`My hot cocoa is not.`],
    ['cocoa-pop', msg`Cocoa on a stick`],
    [
      'ice',
      [
        say(
          msg`Blowing on cocoa is polite. But the Whoosh blew so hard that mine froze and slid away!`,
          COCOA,
          POT,
          WHOOSH,
        ),
        tell(msg`Mimi had never chased a drink before. It had a good head start.`, POUNCE, ELLIE, POT),
      ],
      [tell(msg`They caught it at last. It had come second in a sled race.`, MIMI, COCOA, on(SLED, POT))],
    ],
    [
      'crates',
      [
        at(
          LAIR,
          say(
            msg`Melt it? Me? Fine. Push it over here. But I am half ice, so I only do half.`,
            GLACIUS,
            MIMI,
            CRATE,
          ),
        ),
      ],
      [
        at(
          LAIR,
          say(
            msg`Wrong half! Now it is colder. And I will never tell you that the Whoosh comes from above. Oops.`,
            laugh(GLACIUS),
            MIMI,
          ),
        ),
      ],
      'glacius',
    ],
    [
      'market',
      [
        tell(
          msg`Ellie poked a stick in the frozen cocoa. Everyone stared. Then everyone got in line.`,
          COCOA,
          PRIZE,
          ELLIE,
          STALL,
        ),
      ],
      [
        say(
          msg`Sold out! I saved you one. If it is too cold, just blow on it backward.`,
          COCOA,
          PRIZE,
          CHEER,
        ),
      ],
    ],
  ),
  chapter(
    msg`The Butler Is Out`,
    'shadow-castle',
    [WICK, msg`I keep going out, and I never leave.`],
    ['bell', msg`Butler’s bell`],
    [
      'lanterns',
      [
        say(
          msg`The Whoosh has blown me out forty times, Miss Mimi. Each time, somebody makes a wish.`,
          WICK,
          WHOOSH,
          MIMI,
        ),
        say(
          msg`Light the lanterns, cat. I am learning to be positive. So: what a lovely wall I just walked into!`,
          PROFESSOR,
          MIMI,
          WICK,
        ),
      ],
      [
        tell(
          msg`With the lights on, Wick saw that he had been serving tea to a suit of armor. It had four cups.`,
          WICK,
          ARMOR,
          MIMI,
        ),
      ],
    ],
    [
      'meows',
      [
        say(
          msg`Now the armor is meowing. So is the piano. I do not wish to fuss, but so is the teapot.`,
          WICK,
          ARMOR,
          KITTEN,
        ),
      ],
      [
        say(
          msg`Kittens. In my soup. What a… wonderful… hairy… surprise. Being positive hurts my face.`,
          on(PROFESSOR, KITTEN),
          KITTEN,
          MIMI,
        ),
      ],
    ],
    [
      'post',
      [
        say(
          msg`I have written to every room in the castle. The letters say, “Kindly shut the window.”`,
          WICK,
          LETTER,
          MIMI,
        ),
      ],
      [
        tell(
          msg`It worked! Wick stayed lit. But Ellie stood at the last window all night, looking up.`,
          WICK,
          WINDOW,
          ELLIE,
        ),
        say(
          msg`Ring this whenever you need me, Miss Mimi. I shall not hear it, but it is a lovely bell.`,
          WICK,
          PRIZE,
          CHEER,
        ),
      ],
    ],
  ),
  chapter(
    msg`The Baron Did Not Do It`,
    'clockwork-harbor',
    [GOOSE, msg`I need clues. I have counted none.`],
    ['magnifier', msg`Detective’s glass`],
    [
      'crates',
      [
        say(
          msg`Detective Goose here. 412 socks are missing, and the Baron has a lot of crates. Let us move them.`,
          GOOSE,
          BARON,
          SOCK,
        ),
        say(
          msg`For once, it was not me! Help me, cat. Pl… Pl… Plums. I cannot say that word.`,
          hurt(BARON),
          MIMI,
        ),
      ],
      [
        tell(
          msg`They found nine ladders, a tuba, and Granny’s spoon. No socks. “I gave that spoon back,” said the Baron. “Briefly.”`,
          GOOSE,
          CRATE,
          SPOON,
          BARON,
        ),
      ],
    ],
    [
      'ferry',
      [
        say(
          msg`Ferry the witnesses across. I will ask the questions. I have one, and it is “Well?”`,
          GOOSE,
          BOAT,
          OTTER,
          PELICAN,
        ),
      ],
      [
        tell(
          msg`Everyone said the same. When the Whoosh came, the Baron was asleep. In their bed. In their pajamas.`,
          GOOSE,
          asleep(BARON),
          WHOOSH,
        ),
      ],
    ],
    [
      'meows',
      [
        say(
          msg`Only the harbor kittens saw where the socks went. They are hiding. Follow the meows!`,
          GOOSE,
          KITTEN,
          MIMI,
        ),
      ],
      [
        tell(
          msg`The kittens all pointed straight up. “Aha!” said Goose. “It was the ceiling.” They were outdoors.`,
          KITTEN,
          KITTEN,
          SOCK,
          GOOSE,
        ),
        say(
          msg`Innocent! How strange it feels. I shall help you catch this thief. Take Goose’s glass. She has not noticed yet.`,
          laugh(BARON),
          PRIZE,
          MIMI,
        ),
      ],
    ],
  ),
];
