import { msg } from '@lingui/core/macro';
import {
  ADMIRAL,
  BUMBLE,
  CAKE,
  CAPY,
  CAULDRON,
  CHEER,
  CHEF,
  COUNT,
  CRANE,
  CRATE,
  DUCKLING,
  FENCE,
  GERALD,
  GOLEM,
  KITTEN,
  KNIGHT,
  LANTERN,
  LETTER,
  MIMI,
  PANDA,
  PENGUIN,
  POND,
  POUNCE,
  PROFESSOR,
  SEVEN,
  SHIP,
  STALL,
  TOAD,
  TOPPLED,
  TULIPS,
} from './cast';
import { chapter, hurt, leap, on, say, tell, up, PRIZE } from './staging';

export const BOOK_5 = [
  chapter(
    msg`Soup with a Boom`,
    'shadow-castle',
    [CHEF, msg`My soup needs more boom.`],
    ['soup', msg`Rocket soup`],
    [
      'market',
      [
        say(
          msg`A ship needs fuel, and I have just the soup. Sell my pies, so I can buy beans. All the beans.`,
          CHEF,
          CAULDRON,
          MIMI,
        ),
      ],
      [
        tell(
          msg`The Professor tried one spoonful. There was a small toot. He rose three feet. “That was the chair,” he said.`,
          CHEF,
          CAULDRON,
          up(PROFESSOR),
        ),
      ],
    ],
    [
      'dig',
      [
        say(
          msg`Three feet is not enough. Dig up my grandmother’s hot pepper. We buried it for a reason.`,
          CHEF,
          MIMI,
          SEVEN,
        ),
      ],
      [
        tell(
          msg`Chef showed the pepper to the soup. That was enough. The soup got up and left.`,
          CHEF,
          CAULDRON,
          hurt(MIMI),
        ),
      ],
    ],
    [
      'ice',
      [
        say(
          msg`Stop that soup! I froze the floor to slow it down. That was not my best idea.`,
          CHEF,
          POUNCE,
          CAULDRON,
        ),
      ],
      [
        tell(
          msg`They got it into cans. The label says, “Serves four. Do not point at the house.”`,
          CHEF,
          PRIZE,
          CHEER,
        ),
        say(
          msg`Well done, all! Could someone get me off the ceiling? Not that I mind. It is a super ceiling.`,
          up(PROFESSOR),
          CHEF,
          MIMI,
        ),
      ],
    ],
  ),
  chapter(
    msg`The Test Flight`,
    'meadow-maze',
    [BUMBLE, msg`I am a tough pilot. Please do not go high.`],
    ['colander', msg`Space helmet`],
    [
      'post',
      [
        say(
          msg`I am the toughest pilot there is. Hand out the tickets! Everyone must see me test this tub.`,
          BUMBLE,
          SHIP,
          MIMI,
        ),
      ],
      [
        say(
          msg`Mimi, a tiny question. Does it go higher than a tulip? I have never been higher than a tulip.`,
          hurt(BUMBLE),
          TULIPS,
          MIMI,
        ),
      ],
    ],
    [
      'ducklings',
      [
        say(
          msg`I cannot take off. There are ducklings on the runway. Take your time. Take all week.`,
          on(BUMBLE, PRIZE),
          DUCKLING,
          MIMI,
        ),
      ],
      [
        tell(
          msg`Seven held his hand. “Baa,” she said softly. It was the wisest thing he had ever heard. He pulled the lever.`,
          on(BUMBLE, PRIZE),
          SEVEN,
          SHIP,
        ),
      ],
    ],
    [
      'ferry',
      [
        tell(
          msg`It flew! It looped! It landed in the pond, and the crowd ran in to cheer. Ferry them out.`,
          POND,
          up(SHIP),
          MIMI,
        ),
      ],
      [
        say(msg`I saw the top of a SUNFLOWER! Take my helmet. It also drains noodles.`, BUMBLE, PRIZE, CHEER),
        tell(
          msg`“It works, Seven! You can go home!” said Mimi. “Seven?” But Seven was not there.`,
          MIMI,
          SHIP,
          FENCE,
        ),
      ],
    ],
  ),
  chapter(
    msg`A White Lamb in White Snow`,
    'frostbite-cavern',
    [GOLEM, msg`One of my snowballs is warm.`],
    ['snow-globe', msg`Snow globe`],
    [
      'meows',
      [
        say(
          msg`Seven is missing? I have not seen her. But I have a new tummy, and it is lovely and woolly.`,
          GOLEM,
          MIMI,
        ),
        say(
          msg`Help me find out what is making noises around here. I am melting a bit.`,
          GOLEM,
          KITTEN,
          MIMI,
        ),
      ],
      [
        tell(
          msg`“Meow,” said the kittens. “Meow,” said the Golem’s tummy. “I mean, baa. I mean, meow.”`,
          KITTEN,
          KITTEN,
          GOLEM,
        ),
      ],
    ],
    [
      'ice',
      [say(msg`There goes my tummy! It has legs! Slide after it!`, hurt(GOLEM), SEVEN, POUNCE)],
      [
        tell(
          msg`Seven drew in the snow: a tall fence, a lamb, a trip. That was how she fell. What if she missed again?`,
          MIMI,
          SEVEN,
          FENCE,
        ),
      ],
    ],
    [
      'lanterns',
      [
        say(
          msg`I miss things all the time. Then I try again. Come on, let us light the way back together.`,
          MIMI,
          LANTERN,
          SEVEN,
        ),
      ],
      [
        tell(
          msg`“If you fall, I will bring the haystack,” said Mimi. Seven’s tail began to wag.`,
          CHEER,
          SEVEN,
          GOLEM,
        ),
        say(
          msg`Thanks for my new snow tummy. Here is a picture of my family. Shake it, and they all come over.`,
          GOLEM,
          PRIZE,
          MIMI,
        ),
      ],
    ],
  ),
  chapter(
    msg`Jumping Lessons`,
    'shadow-castle',
    [KNIGHT, msg`I need a pupil. Step one: get a pupil.`],
    ['hurdle', msg`Practice fence`],
    [
      'bridge',
      [
        say(
          msg`I shall teach Seven to jump the Moon’s tall fence. Order is everything. First up, THEN down.`,
          KNIGHT,
          SEVEN,
          MIMI,
        ),
        say(
          msg`Watch me leap onto this bridge, in full armor. Ah. Step three: mend the bridge.`,
          hurt(KNIGHT),
          MIMI,
        ),
      ],
      [
        tell(
          msg`Seven tried, and fell on her head. “Splendid!” said the Knight. “You have learned down.”`,
          KNIGHT,
          PRIZE,
          TOPPLED,
        ),
      ],
    ],
    [
      'crates',
      [
        say(
          msg`Push the crates together for a higher jump. I will count her falls. I mean, her discoveries.`,
          PROFESSOR,
          CRATE,
          SEVEN,
        ),
      ],
      [
        say(
          msg`Forty falls, each a bit higher! That is truly good. Wait. I was not even trying to be positive.`,
          PROFESSOR,
          TOPPLED,
          MIMI,
        ),
      ],
      'professor-negativus',
    ],
    [
      'ice',
      [
        say(
          msg`She needs a faster run. I have buttered the hall. Chef does not know yet.`,
          KNIGHT,
          SEVEN,
          MIMI,
        ),
      ],
      [
        tell(
          msg`Up, THEN down, on all four feet! The Knight said there was something in his helmet. It was tears.`,
          KNIGHT,
          leap(SEVEN, PRIZE),
          CHEER,
        ),
      ],
    ],
  ),
  chapter(
    msg`The Map That Flew Away`,
    'origami-isle',
    [PENGUIN, msg`I only folded it a little.`],
    ['crane', msg`Star map bird`],
    [
      'ducklings',
      [
        say(
          msg`I had the map to the Moon. I folded it in half, then in quarters. Then it flapped off.`,
          PENGUIN,
          PRIZE,
          MIMI,
        ),
        say(
          msg`Even the MAP can fly, and I cannot. Now it thinks it is a duck. Round them all up.`,
          PENGUIN,
          DUCKLING,
          MIMI,
        ),
      ],
      [
        tell(
          msg`Mimi looked under every duck. No map. Gerald offered to lead the way, and swam off backward.`,
          PENGUIN,
          DUCKLING,
          GERALD,
        ),
      ],
    ],
    [
      'meows',
      [
        say(
          msg`It is a bird, and it is paper, and it crinkles. We both know who has it.`,
          PENGUIN,
          KITTEN,
          MIMI,
        ),
      ],
      [
        tell(
          msg`The map was fine. It had built a nest and laid three small maps.`,
          on(KITTEN, PRIZE),
          PENGUIN,
          MIMI,
        ),
      ],
    ],
    [
      'post',
      [
        say(
          msg`We cannot unfold a mother! Take a note to every house. Somebody must know the way to the Moon.`,
          PENGUIN,
          LETTER,
          MIMI,
        ),
      ],
      [
        tell(
          msg`Everyone sent the same answer: “It is that big round thing. Go toward it.”`,
          CAPY,
          CRANE,
          PANDA,
          PENGUIN,
        ),
        say(
          msg`One chick wants to live with you. And I am coming on the ship. A penguin is going to FLY!`,
          PENGUIN,
          PRIZE,
          CHEER,
        ),
      ],
    ],
  ),
  chapter(
    msg`Ten, Nine, Cake`,
    'clockwork-harbor',
    [TOAD, msg`Nobody ever needs someone who takes away.`],
    ['alarm-clock', msg`Backward clock`],
    [
      'ferry',
      [
        say(
          msg`I did the countdown. Ten, twenty, forty, eighty! We may never leave. Ferry over someone who goes down.`,
          COUNT,
          SHIP,
          MIMI,
        ),
      ],
      [say(msg`Me? You need ME? People mostly say, “Toad, where is my cake?”`, TOAD, MIMI, SEVEN)],
    ],
    [
      'market',
      [
        say(
          msg`I can only count down if I am eating something. Run the stall and earn me ten cakes. It is for science.`,
          TOAD,
          STALL,
          MIMI,
        ),
      ],
      [tell(msg`“Ten. Nine. Eight. Mmf. Mmf. Mmf.” It needed a little work.`, hurt(TOAD), CAKE, MIMI)],
    ],
    [
      'dig',
      [
        say(
          msg`That toad is eating all my snacks! Let him practice on my backward clock. Dig it up. I buried it tomorrow.`,
          ADMIRAL,
          TOAD,
          MIMI,
        ),
      ],
      [
        tell(
          msg`Tock, tick! Toad counted along, all the way to zero. Everyone cheered. He had taken their breath away.`,
          TOAD,
          PRIZE,
          CHEER,
        ),
        say(
          msg`Keep the clock. I know it by heart now. It wakes you up the night before.`,
          TOAD,
          PRIZE,
          MIMI,
        ),
      ],
      'admiral-octoclock',
    ],
  ),
];
