import { msg } from '@lingui/core/macro';
import type { Friend } from '../../../rules/regions/region';
import { math, pointAt } from '../../../rules/words/math';

export const FRIENDS: readonly Friend[] = [
  {
    name: msg`Captain Capy`,
    sprite: 'origami-isle/captain-capy',
    lines: [
      msg`Welcome, Mimi! Everything here is paper, so mind your claws. Eight wins will unfold the palace door.`,
      msg`Count the sides! A triangle has 3, even when it stands on its nose.`,
      msg`To find a point, sail across first and then up. For ${pointAt(3, 2)}, go 3 to the right and 2 up.`,
      msg`From ${math`−3`} to 4 on a line? It is 3 steps to zero, and 4 more. They are 7 apart.`,
      msg`My boat is paper, and so is the river. I have not had a bath in years!`,
    ],
  },
  {
    name: msg`Granny Crane`,
    sprite: 'origami-isle/granny-crane',
    lines: [
      msg`Fold a shape in two, dear. If the parts match exactly, each one is a half.`,
      msg`The corner of a page is a right angle, ${math`90°`}. An acute angle is smaller, and an obtuse one is wider.`,
      msg`Two angles that make a straight line add up to ${math`180°`}. If one is ${math`110°`}, the other is ${math`70°`}.`,
      msg`I folded the Tiger myself, from my best notebook. He tore his ear once, and has worried ever since.`,
      msg`These are not wrinkles, dear. They are instructions!`,
    ],
  },
  {
    name: msg`Pleat Panda`,
    sprite: 'origami-isle/pleat-panda',
    lines: [
      msg`A square is flat, like a page. A cube is solid, and has 6 square faces.`,
      msg`My mat has 3 rows of 5 squares, so its area is 15 squares. The way around it, 16, is its perimeter.`,
      msg`Fill a box in layers! With 6 cubes in a layer and 4 layers, it holds ${math`4 × 6 = 24`} cubes.`,
      msg`A triangle is half of a parallelogram. Multiply its base by its height, and then take half.`,
      msg`I ate a whole bamboo grove today. It tasted like homework.`,
    ],
  },
];
