import { msg } from '@lingui/core/macro';
import {
  AXOLOTL,
  BAKER,
  BARON,
  BAT,
  CHEER,
  COTTAGE,
  COUNT,
  CRATE,
  DIVINER,
  DUCKLING,
  FENCE,
  GERALD,
  GLACIUS,
  GOOSE,
  GRANNY,
  HAYSTACK,
  IMP,
  KITTEN,
  LANTERN,
  LETTER,
  MIMI,
  MOON,
  NIGHT,
  NOTE,
  PARTY,
  PENGUIN,
  POND,
  POSTIE,
  PROFESSOR,
  SEVEN,
  SHEEP,
  SHIP,
  SKY,
  SLEEPING_MOON,
  SOCK,
  SPOON,
  SPOON_SHIP,
  STALL,
  TOAD,
  WORM,
} from './cast';
import { asleep, at, big, chapter, hurt, laugh, leap, on, say, tell, up, PRIZE } from './staging';

export const BOOK_6 = [
  chapter(
    msg`The Pond Writes Back`,
    'sunny-village',
    [POSTIE, msg`Just once, I would like to get a letter.`],
    ['bottle', msg`Letter from the Moon`],
    [
      'market',
      [
        say(
          msg`You cannot go to the Moon without sandwiches. Mind the stall while I make 900.`,
          BAKER,
          STALL,
          POSTIE,
        ),
      ],
      [
        say(
          msg`I have given that pond 3,000 letters. It has never written back. Nobody writes to the mail duck.`,
          POSTIE,
          POND,
          MIMI,
        ),
      ],
    ],
    [
      'ducklings',
      [
        say(
          msg`The pond just went BLORP! It has never said that before. The ducklings ran off in all directions.`,
          POSTIE,
          POND,
          DUCKLING,
        ),
      ],
      [
        at(
          NIGHT,
          tell(
            msg`Up came a bottle. Of course! The Moon is in the pond every night. She had read all the mail.`,
            POSTIE,
            on(POND, PRIZE),
            MIMI,
          ),
        ),
      ],
    ],
    [
      'post',
      [
        say(
          msg`She answered ALL of it! Even the bills! Help me deliver 3,000 replies.`,
          POSTIE,
          LETTER,
          LETTER,
          MIMI,
        ),
      ],
      [
        tell(
          msg`The last one was for Postie. “Thank you for keeping me company. Tell Seven I miss her. Sorry about the socks.”`,
          POSTIE,
          PRIZE,
          SEVEN,
        ),
        say(
          msg`My first letter! You keep the bottle. I always said that pond was reliable.`,
          POSTIE,
          PRIZE,
          CHEER,
        ),
      ],
    ],
  ),
  chapter(
    msg`A Very Loud Lullaby`,
    'shadow-castle',
    [IMP, msg`I want to join the band.`],
    ['music-box', msg`Music box`],
    [
      'dig',
      [
        say(
          msg`The Moon will need a lullaby. I have a music box! It is upstairs in my attic, on floor −2. Dig.`,
          IMP,
          MIMI,
          SEVEN,
        ),
      ],
      [
        tell(
          msg`The box played one note. “I took away the others,” said Imp. “They were slowing it down.”`,
          IMP,
          PRIZE,
          MIMI,
        ),
      ],
    ],
    [
      'lanterns',
      [
        say(
          msg`Then we shall sing the rest. Light the hall! I have invited four old villains. None of them is coming.`,
          PROFESSOR,
          LANTERN,
          IMP,
        ),
      ],
      [
        tell(
          msg`All four came. They were only passing by. With sheet music.`,
          BARON,
          COUNT,
          DIVINER,
          GLACIUS,
        ),
      ],
    ],
    [
      'crates',
      [
        tell(
          msg`The Count sang ten times too loud. Glacius sang half of each word. The stage fell apart. Push it back!`,
          hurt(IMP),
          laugh(COUNT),
          laugh(GLACIUS),
        ),
      ],
      [
        tell(
          msg`Imp took away the shouting, the hooting, and the tuba. What was left was a soft hum. It was perfect.`,
          IMP,
          NOTE,
          DIVINER,
          BARON,
        ),
        say(msg`I am the conductor! Have my box. It plays less every day.`, IMP, PRIZE, CHEER),
      ],
    ],
  ),
  chapter(
    msg`The Magic Word`,
    'desert-dunes',
    [WORM, msg`I want to see the launch. All of me does.`],
    ['spoon', msg`The spoon`],
    [
      'bridge',
      [
        say(
          msg`Launch time! My front is here, but my back is still across the river. Mend the bridge, or I will miss half.`,
          WORM,
          SHIP,
          MIMI,
        ),
      ],
      [
        say(
          msg`The lever will snap! Wait. It has not happened yet. I said it BEFORE! Is this how it works?`,
          DIVINER,
          WORM,
          SHIP,
        ),
      ],
    ],
    [
      'crates',
      [
        say(
          msg`I will be the ramp. I was born for this. Push those crates under my chin.`,
          WORM,
          CRATE,
          SHIP,
        ),
      ],
      [
        tell(
          msg`“Three, two, one,” said Toad. SNAP went the lever. “YES!” yelled the Diviner. “I mean, oh no.”`,
          TOAD,
          SHIP,
          laugh(DIVINER),
        ),
      ],
    ],
    [
      'meows',
      [
        say(
          msg`We need a new lever. Long, shiny, and round at one end. Find the kittens. They may have one.`,
          MIMI,
          KITTEN,
          SHIP,
        ),
      ],
      [
        tell(
          msg`The kittens had nothing. The Baron looked at his spoon for a long, long time.`,
          MIMI,
          hurt(BARON),
          PRIZE,
        ),
        say(msg`You may… borrow it. Take the little one home. Pl… Pl… Please.`, BARON, PRIZE, SEVEN),
        tell(
          msg`It fit. The soup went toot. And all of Worm saw the bathtub fly.`,
          WORM,
          up(SPOON_SHIP),
          laugh(BARON),
        ),
      ],
    ],
  ),
  chapter(
    msg`Gerald Knows the Way`,
    'starlight-observatory',
    [BAT, msg`I am the navigator. Which way is up?`],
    ['comet', msg`Pet comet`],
    [
      'ducklings',
      [
        say(
          msg`Last stop before the Moon! I am your navigator. Also, the sandwiches are quacking.`,
          BAT,
          SPOON_SHIP,
          AXOLOTL,
        ),
        tell(
          msg`The ducklings had stowed away. Well, it was a bathtub. Round them up!`,
          DUCKLING,
          GERALD,
          SPOON_SHIP,
          MIMI,
        ),
      ],
      [
        at(
          SKY,
          tell(
            msg`Up they went, until everyone floated. “I am FLYING!” sobbed Penguin. His pie flew too.`,
            up(PENGUIN),
            up(SPOON_SHIP),
            up(DUCKLING),
          ),
        ),
      ],
    ],
    [
      'ice',
      [
        at(
          SKY,
          say(
            msg`We have parked on a comet. That was on purpose. It is all ice, so slide over and give us a push.`,
            BAT,
            PRIZE,
            SPOON_SHIP,
          ),
        ),
      ],
      [
        at(
          SKY,
          say(
            msg`Small problem. I read maps upside down. Up here there is no upside down. We are lost.`,
            hurt(BAT),
            SPOON_SHIP,
            MIMI,
          ),
        ),
      ],
    ],
    [
      'ferry',
      [
        at(
          SKY,
          tell(
            msg`Everyone pointed left. Gerald went right. “Ferry us over the Milky Way,” said Mimi. “Follow that duck.”`,
            MIMI,
            DUCKLING,
            GERALD,
          ),
        ),
      ],
      [
        at(
          SKY,
          tell(
            msg`And there was the Moon. Gerald had never gone the wrong way. He had been going here.`,
            SPOON_SHIP,
            GERALD,
            big(MOON),
          ),
        ),
        at(
          SKY,
          say(
            msg`Just as I planned. A bit of comet has followed us. You will have to walk it every 76 years.`,
            BAT,
            PRIZE,
            CHEER,
          ),
        ),
      ],
    ],
  ),
  chapter(
    msg`Five, Six…`,
    'starlight-observatory',
    [MOON, msg`I would so love to go to sleep.`],
    ['nightcap', msg`The Moon’s nightcap`],
    [
      'meows',
      [
        at(
          SKY,
          tell(
            msg`They landed on the Moon, the first ever to get there. “Hello, dear,” said Granny. “I took the stairs.”`,
            SPOON_SHIP,
            MIMI,
            GRANNY,
          ),
        ),
        at(
          SKY,
          say(
            msg`Seven! You are home! Now I can sleep. As soon as my craters stop meowing.`,
            big(MOON),
            KITTEN,
            SEVEN,
          ),
        ),
      ],
      [
        at(
          SKY,
          tell(
            msg`“There were STAIRS?” said Mimi. “Behind the bakery,” said Granny. The kittens had used them too.`,
            hurt(MIMI),
            KITTEN,
            GRANNY,
          ),
        ),
      ],
    ],
    [
      'bridge',
      [
        at(
          SKY,
          say(
            msg`I yawned away the bridge to the fence. My sheep are stuck. Sorry. Hwaaah. There goes some more.`,
            big(MOON),
            SHEEP,
            MIMI,
          ),
        ),
      ],
      [
        at(
          SKY,
          tell(
            msg`The fence was very tall. Seven’s knees shook. Then she saw what Mimi had brought all this way.`,
            SEVEN,
            MIMI,
            HAYSTACK,
          ),
        ),
      ],
    ],
    [
      'lanterns',
      [
        at(
          SKY,
          say(
            msg`I will light the night lights. The band will hum. You just do up, then down.`,
            MIMI,
            LANTERN,
            SEVEN,
          ),
        ),
      ],
      [
        at(SKY, say(msg`One… two… three… four… five… six…`, big(MOON), leap(SHEEP, FENCE), SEVEN)),
        at(
          SKY,
          tell(
            msg`Seven ran. Seven jumped. Seven FLEW! And everybody cheered, in a whisper: “SEVEN!”`,
            BARON,
            CHEER,
            leap(SEVEN, FENCE),
            PROFESSOR,
          ),
        ),
        at(
          SKY,
          tell(
            msg`The Moon was asleep. Her cap slid off. “Every time,” said Eight, who has never had a turn.`,
            asleep(big(SLEEPING_MOON)),
            PRIZE,
            SHEEP,
          ),
        ),
      ],
    ],
  ),
  chapter(
    msg`It Rains Socks`,
    'sunny-village',
    [GRANNY, msg`One of my feet has been cold for ages.`],
    ['socks', msg`A whole pair of socks`],
    [
      'dig',
      [
        at(
          NIGHT,
          tell(
            msg`Mimi had just come home when the Moon let out one great snore. Then it began to rain socks.`,
            up(SOCK),
            on(MIMI, SOCK),
            up(SOCK),
            on(COTTAGE, SOCK),
          ),
        ),
        say(
          msg`The village is under there somewhere, dear. Dig! And breathe through your mouth.`,
          GRANNY,
          SOCK,
          MIMI,
        ),
      ],
      [
        tell(
          msg`Mimi dug out every house, and last of all the haystack. It was very quiet without anyone saying baa.`,
          MIMI,
          HAYSTACK,
        ),
      ],
    ],
    [
      'market',
      [
        say(
          msg`Case closed! It was the ceiling, as I said. Open the stall, and let everyone find a match.`,
          GOOSE,
          STALL,
          SOCK,
        ),
      ],
      [
        tell(
          msg`Granny got her sock. The Baron even gave back her spoon. “Oh, that is not mine,” she said. So Mimi kept it.`,
          GRANNY,
          SPOON,
          BARON,
          MIMI,
        ),
      ],
    ],
    [
      'post',
      [
        say(
          msg`One last delivery: party invitations for everyone! Yes, the pond is invited.`,
          POSTIE,
          LETTER,
          MIMI,
        ),
      ],
      [
        at(
          PARTY,
          tell(
            msg`Everyone came, in two socks each. Only Mimi’s was still missing. Then something went bonk.`,
            laugh(BARON),
            laugh(COUNT),
            CHEER,
            laugh(DIVINER),
            laugh(GLACIUS),
          ),
        ),
        at(
          PARTY,
          say(
            msg`I found your sock. I only work at bedtime, you know. May I come and play every day?`,
            on(HAYSTACK, SEVEN),
            PRIZE,
            MIMI,
          ),
        ),
        at(
          PARTY,
          tell(msg`“You can TALK?” said Mimi. “I have been learning Cat,” said Seven. “Meow.”`, CHEER, SEVEN),
        ),
        at(
          PARTY,
          tell(
            msg`Hooray! Mimi counted all her friends, right up to one shee… The end. Shh.`,
            asleep(PROFESSOR),
            asleep(MIMI),
            SEVEN,
            up(SLEEPING_MOON),
          ),
        ),
      ],
    ],
  ),
];
