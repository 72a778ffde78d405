import type { Question } from '../questions/question';
import type { Skill, Way } from '../questions/skill';
import type { Random } from '../random';
import { plain } from '../words/show';
import { keyOf } from '../words/key';
import { isFormula, isList, isMessage, isNumeral, isSeries, type Text } from '../words/text';

const TRIES = 24;

/** What a text says, without its numbers and names. */
function shapeOf(text?: Text): string {
  if (isList(text)) return text.map(shapeOf).join();
  if (isSeries(text)) return shapeOf(text.items);
  if (isFormula(text))
    return text.math.map((term) => (typeof term === 'string' && !isNumeral(term) ? term : '#')).join('');
  return isMessage(text) ? keyOf(text) : (text ?? '').replace(/\d+/g, '#');
}

/** From 0 to 4. The prompt counts double, because it is what the child must recognize. */
function likeness(a: Question, b: Question): number {
  const same = (part: (question: Question) => Text | undefined) =>
    Number(shapeOf(part(a)) === shapeOf(part(b)));
  return 2 * same(({ prompt }) => prompt) + same(({ story }) => story) + same(({ steps }) => steps);
}

const wayOf = ({ input: { kind } }: Question): Way =>
  kind === 'choice' || kind === 'number' ? kind : 'best';

/** A question like this one, worked in the same way where the skill has one, with other numbers and another answer. */
export function twinOf(question: Question, skill: Skill, random: Random): Question {
  const draw = () => skill.ask(question.level, random, { way: wayOf(question) });
  const worth = (twin: Question) =>
    plain(twin.answer) === plain(question.answer) ? -1 : likeness(question, twin);
  let best = draw();
  for (let tries = 1; tries < TRIES && worth(best) < 4; tries++) {
    const other = draw();
    if (worth(other) > worth(best)) best = other;
  }
  return best;
}
