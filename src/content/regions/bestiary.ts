import { msg } from '@lingui/core/macro';
import { math } from '../../rules/words/math';
import type { Message } from '../../rules/words/text';

/** What the bestiary says of each enemy, by its id. */
export const BESTIARY: Record<string, Message> = {
  'plus-piglet': msg`Always wants one more. And then one more.`,
  'take-away-toad': msg`If your cake is missing, ask the toad.`,
  'blank-bunny': msg`Nibbles holes in number sentences.`,
  'tally-goose': msg`Has counted every feather, twice.`,
  'baron-von-borrow': msg`Owes everyone everything.`,
  'slime-pup': msg`Shakes itself dry and becomes six puddles.`,
  'cactus-sprite': msg`Has two arms, so it asks two questions.`,
  'cloud-bully': msg`Always in a rush, and always about to rain.`,
  'bumble-bruiser': msg`Lifts big numbers for exercise.`,
  'count-multiplico': msg`Never says “who” once when he can say it twelve times.`,
  'sand-scarab': msg`Rolls up whatever is left over.`,
  'mummy-cat': msg`Shares its bandages out equally.`,
  'mirage-fox': msg`Is never quite where you left it.`,
  'dune-worm': msg`The longest division in the desert.`,
  'the-diviner': msg`Has waited 4,000 years for someone to share a riddle with.`,
  'pie-penguin': msg`Only ever eats a fraction of the pie. Usually ${math`8/8`}.`,
  'ice-frog': msg`Wants to know whose slice is bigger.`,
  'crystal-bat': msg`Hangs upside down from the decimal point.`,
  'snow-golem': msg`Is made of parts that add up.`,
  glacius: msg`Half fire, half ice, and half bad at keeping secrets.`,
  'ratio-raven': msg`Takes two shiny things for every three that you have.`,
  'percent-wraith': msg`Is about ${math`60%`} there.`,
  'minus-imp': msg`Lives on floor ${math`−3`}.`,
  'shadow-knight': msg`Does everything in the proper order, even breakfast.`,
  'professor-negativus': msg`Thinks that less is more, and less than nothing is the most.`,
};
