import { msg } from '@lingui/core/macro';
import {
  BAKER,
  BALLOONS,
  BARON,
  BOAT,
  CAMEL,
  CHEER,
  CLOCK,
  COLANDER,
  COUNT,
  CRATE,
  DUCKLING,
  FROG,
  GERALD,
  GLACIUS,
  HIPPO,
  KITTEN,
  LETTER,
  MIMI,
  MOUSE,
  PAPERS,
  PIGLET,
  POND,
  POSTIE,
  PROFESSOR,
  SCARAB,
  SEAL,
  SEVEN,
  SHIP,
  SPRITE,
  STALL,
  TIGER,
  TUB,
  WICK,
} from './cast';
import { chapter, hurt, on, say, tell, up, PRIZE } from './staging';

export const BOOK_4 = [
  chapter(
    msg`One More Chair`,
    'sunny-village',
    [PIGLET, msg`I just need one more chair.`],
    ['chair', msg`The top chair`],
    [
      'post',
      [
        say(
          msg`Seven must get back to the Moon? Easy. Stand on a chair. If that fails, add one more.`,
          PIGLET,
          PRIZE,
          SEVEN,
        ),
        say(
          msg`Deliver these! They ask everyone for chairs. I wrote to the Moon too. I gave that one to the pond.`,
          POSTIE,
          LETTER,
          MIMI,
        ),
      ],
      [
        tell(
          msg`Everyone sent a chair. The Baron sent sixty. People kept saying, “Hey, that is my chair.”`,
          BAKER,
          PRIZE,
          PRIZE,
          BARON,
        ),
      ],
    ],
    [
      'crates',
      [
        say(
          msg`We are out of chairs. Push those crates over! I can nearly touch a bird.`,
          PIGLET,
          on(CRATE, PRIZE),
          MIMI,
        ),
      ],
      [
        say(
          msg`Good news! I did the math. You only need 800 million more. See how positive I am?`,
          PROFESSOR,
          on(PRIZE, PIGLET),
        ),
      ],
    ],
    [
      'ducklings',
      [
        tell(
          msg`Piglet added one more duckling. The tower sneezed. It is raining chairs and ducks!`,
          on(PRIZE, DUCKLING),
          PIGLET,
          GERALD,
        ),
      ],
      [
        tell(
          msg`The chairs landed in a ring, so they had a picnic. “I have enough,” said Piglet. He had never said that before.`,
          on(PRIZE, BAKER),
          on(PRIZE, POSTIE),
          on(PRIZE, PIGLET),
        ),
      ],
    ],
  ),
  chapter(
    msg`A Cactus and a Balloon`,
    'meadow-maze',
    [SPRITE, msg`All I want is to hold a balloon.`],
    ['balloon', msg`Woolly balloon`],
    [
      'market',
      [
        say(
          msg`Balloons could lift Seven to the Moon! I love balloons. I have never had one for a whole second.`,
          SPRITE,
          BALLOONS,
          SEVEN,
        ),
        say(
          msg`Work my stall, and I will multiply you some balloons. Only to get some quiet. Not to be nice.`,
          COUNT,
          STALL,
          MIMI,
        ),
      ],
      [
        tell(
          msg`The Count made a hundred. “Group hug!” said Cactus Sprite. It was very loud.`,
          hurt(SPRITE),
          hurt(COUNT),
          MIMI,
        ),
      ],
    ],
    [
      'meows',
      [
        say(
          msg`Sorry! The pops sent the kittens into the hedges. You find them. I will not hug them.`,
          SPRITE,
          KITTEN,
          MIMI,
        ),
      ],
      [
        tell(
          msg`The kittens had saved three balloons. Seven rose into the sky! Well, into the first inch of it.`,
          on(SEVEN, BALLOONS),
          KITTEN,
          SPRITE,
        ),
      ],
    ],
    [
      'bridge',
      [
        say(
          msg`She is drifting over the stream, at ankle height! Mend the bridge, and we can stroll after her!`,
          SPRITE,
          on(SEVEN, BALLOONS),
          MIMI,
        ),
      ],
      [
        tell(
          msg`Seven knitted the last balloon a sweater from her own wool. Cactus Sprite hugged it. Nothing popped.`,
          SPRITE,
          PRIZE,
          SEVEN,
        ),
        say(
          msg`So that is what they feel like! Keep it safe for me. I am off to hug a bubble.`,
          SPRITE,
          PRIZE,
          CHEER,
        ),
      ],
    ],
  ),
  chapter(
    msg`Half a Ramp`,
    'frostbite-cavern',
    [FROG, msg`I want to make the biggest jump ever.`],
    ['skate', msg`Frog’s skate`],
    [
      'ice',
      [
        say(
          msg`To reach the Moon, you need a ramp! I will test it. First we practice sliding. Stopping is lesson two.`,
          FROG,
          MIMI,
          SEVEN,
        ),
      ],
      [
        say(
          msg`I did not build you a ramp as a surprise. And it is not behind that rock. Oh, bother.`,
          GLACIUS,
          FROG,
          MIMI,
        ),
      ],
    ],
    [
      'bridge',
      [
        tell(
          msg`Glacius had built half a ramp. It was the top half. Mimi went to get planks.`,
          GLACIUS,
          hurt(FROG),
          MIMI,
        ),
      ],
      [
        tell(
          msg`Frog shot off the end! “Is my jump bigger than everyone’s?” she called, getting smaller.`,
          MIMI,
          SEVEN,
          up(FROG),
        ),
      ],
      'glacius',
    ],
    [
      'ferry',
      [
        say(
          msg`She missed the Moon, but she hit the lake. So did everyone who went to look. Get the ferry!`,
          SEAL,
          BOAT,
          MIMI,
        ),
      ],
      [
        say(
          msg`A record! I only missed by 238,000 miles. Have my skate. The other one is still going.`,
          FROG,
          PRIZE,
          CHEER,
        ),
        say(
          msg`No more chairs, balloons, or ramps. We need a ship. Seven, why do you look glad that it did not work?`,
          MIMI,
          SEVEN,
          GLACIUS,
        ),
      ],
    ],
  ),
  chapter(
    msg`The Part Left Over`,
    'clockwork-harbor',
    [SCARAB, msg`I always have one part left over.`],
    ['key', msg`Wind-up key`],
    [
      'dig',
      [
        say(
          msg`A Moon ship needs a motor. I can build anything! There is always one part left over, but never mind.`,
          SCARAB,
          CLOCK,
          MIMI,
        ),
        say(
          msg`Pirates once dug up a giant spring here. They wanted gold, so they put it back. Let us dig!`,
          SCARAB,
          MIMI,
          SEVEN,
        ),
      ],
      [
        tell(
          msg`They found the spring. It found Scarab. He came down in time for dinner.`,
          up(hurt(SCARAB)),
          MIMI,
          SEVEN,
        ),
      ],
    ],
    [
      'market',
      [
        say(
          msg`We need gears, so run the stall. I tried asking for them. Pl… Pl… Plumber. A plumber came.`,
          BARON,
          STALL,
          MIMI,
        ),
      ],
      [
        tell(
          msg`Scarab built the motor. It went tick, tock, cuckoo. Minute Mouse ran up it, out of habit.`,
          SCARAB,
          CLOCK,
          MOUSE,
        ),
      ],
    ],
    [
      'crates',
      [
        say(
          msg`It does not go. And I have this thing left over. Help me move the crates and look for the problem.`,
          SCARAB,
          CRATE,
          PRIZE,
        ),
      ],
      [
        tell(
          msg`Seven put the leftover thing in the keyhole. VROOM! “So remainders matter,” whispered Scarab.`,
          SCARAB,
          PRIZE,
          SEVEN,
          CLOCK,
        ),
        say(msg`I made you a copy. I had one left over.`, SCARAB, PRIZE, CHEER),
      ],
    ],
  ),
  chapter(
    msg`Everybody Out of the Tub`,
    'desert-dunes',
    [CAMEL, msg`I want my bathtub back. It has a hippo in it.`],
    ['plug', msg`Bath plug`],
    [
      'meows',
      [
        say(
          msg`My bathtub would make a fine Moon ship. But Hippo got in twenty chapters ago, and he will not get out.`,
          CAMEL,
          on(TUB, HIPPO),
          MIMI,
        ),
        say(
          msg`I will get out when I have a towel. The kittens took them all and hid. What a pity.`,
          on(TUB, HIPPO),
          KITTEN,
          MIMI,
        ),
      ],
      [
        tell(
          msg`Mimi brought the towels. “Five more minutes,” said Hippo. He was as wrinkly as a raisin.`,
          on(TUB, HIPPO),
          KITTEN,
          CAMEL,
        ),
      ],
    ],
    [
      'ducklings',
      [
        say(
          msg`New plan. Fetch the ducklings. We will fill that tub until there is no room for a hippo.`,
          CAMEL,
          DUCKLING,
          MIMI,
        ),
      ],
      [tell(msg`“This is the best day of my life,” said Hippo.`, DUCKLING, on(TUB, HIPPO), GERALD)],
    ],
    [
      'ferry',
      [
        say(
          msg`Let us ferry everyone to the oasis and have a splash party. Loudly, so that he hears.`,
          MIMI,
          BOAT,
          CAMEL,
        ),
      ],
      [
        tell(
          msg`“There is a BIGGER bath?” Hippo jumped. The splash watered the whole desert.`,
          TUB,
          on(POND, HIPPO),
          CAMEL,
        ),
        say(
          msg`The tub is yours, and so is the plug. Oh. I suppose I could have just pulled it.`,
          CAMEL,
          PRIZE,
          CHEER,
        ),
      ],
    ],
  ),
  chapter(
    msg`A Candle on a Paper Island`,
    'origami-isle',
    [WICK, msg`Why is everyone standing so far away?`],
    ['plane', msg`Paper plane`],
    [
      'bridge',
      [
        say(
          msg`The ship needs wings, and nobody folds like a butler. I wonder why everyone here is backing away.`,
          WICK,
          MIMI,
          SEVEN,
        ),
        say(
          msg`What a charming paper bridge. I shall just bow to it. Oh. What a charming gap.`,
          WICK,
          hurt(MIMI),
        ),
      ],
      [
        tell(
          msg`Mimi mended the bridge and put a colander on Wick. The Paper Tiger came down from his tree.`,
          MIMI,
          on(WICK, COLANDER),
          hurt(TIGER),
        ),
      ],
    ],
    [
      'lanterns',
      [
        say(
          msg`It is too dark to fold. I could light the lanterns myself! No? You are all shouting no.`,
          on(WICK, COLANDER),
          MIMI,
          hurt(TIGER),
        ),
      ],
      [
        tell(
          msg`Wick folded all night. By habit, he made 300 napkins. Then he made the wings.`,
          on(WICK, COLANDER),
          PAPERS,
          MIMI,
        ),
      ],
      'the-paper-tiger',
    ],
    [
      'post',
      [
        say(
          msg`Kindly deliver a napkin to each house, with my thanks. I shall wait here, in this bucket.`,
          on(WICK, COLANDER),
          LETTER,
          MIMI,
        ),
      ],
      [
        tell(
          msg`The wings fit! The island gave Wick a paper plane and a warm goodbye. But not too warm.`,
          on(WICK, COLANDER),
          PRIZE,
          SHIP,
        ),
      ],
    ],
  ),
];
