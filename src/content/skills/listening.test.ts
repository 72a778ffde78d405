import { expect, it } from 'vitest';
import type { Printed } from '../../rules/questions/printed';
import { LEVELS } from '../../rules/questions/question';
import { SKILLS } from '../../testing/skills';
import { sample } from './testing/sample';

const asked = (id: string, levels = LEVELS) =>
  SKILLS.filter((skill) => skill.id === id).flatMap((skill) =>
    levels.flatMap((level) => sample(skill, level, 15)),
  );

const cardsOf = ({ choices }: Printed) => choices.flatMap(({ text, figure }) => (figure ? text : []));

it.each([
  ['count-out', /\d/],
  ['more-or-fewer', /\d/],
  ['where-is-it', /above|below|beside|next to|behind|in front/],
  ['flat-or-solid', /roll|flat|solid|cube|cone|cylinder|sphere/],
  ['name-shapes', /triangle|rectangle|circle|hexagon|a square/],
  ['symmetry', /symmetr|fold/],
  ['hours-and-half-hours', /\d:|o’clock|half past/],
])('%s describes no card in the words that are asked for', (id, giveaway) => {
  expect(
    asked(id)
      .flatMap(cardsOf)
      .filter((words) => giveaway.test(words)),
  ).toEqual([]);
});

it('lets a listener count the things on a card', () => {
  for (const { prompt, answer } of asked('count-out'))
    expect(
      `Which shows ${answer.split(':')[1].split(',').length + (answer.startsWith('Ten') ? 10 : 0)}?`,
    ).toBe(prompt);
});

it('lets a listener tell from its angles and sides whether a shape folds', () => {
  const folds = (words: string) => {
    const [angles, sides] = words.split('Sides').map((part) => part.match(/\d+/g) ?? []);
    const walk = angles.flatMap((angle, at) => [`${angle}°`, sides[at]]);
    return walk.some((_, from) =>
      walk.every((_, by) => walk[(from + by) % walk.length] === walk.at(from - by)),
    );
  };
  for (const question of asked('symmetry', [2])) {
    const wanted = question.story.includes('at least');
    expect(cardsOf(question).filter((card) => folds(card) === wanted)).toEqual([question.answer]);
  }
});
