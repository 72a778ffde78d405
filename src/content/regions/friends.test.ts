import { expect, test } from 'vitest';
import { loadLanguage } from '../../app/language/load';
import { LANGUAGE_IDS } from '../../rules/words/language';
import { speak } from '../../rules/words/show';
import { BESTIARY } from './bestiary';
import { ISLANDS, REGIONS } from '../islands';

const FRIENDS = REGIONS.flatMap(({ friends }) => friends);
const LINES = [
  ...FRIENDS.flatMap(({ lines }) => lines),
  ...Object.values(BESTIARY),
  ...ISLANDS.flatMap(({ bestiary, farewell }) => [...Object.values(bestiary), farewell]),
];

test.each(LANGUAGE_IDS)('in "%s" a voice gets all the math in the story as words', async (id) => {
  const language = await loadLanguage(id, 'later', []);
  expect(LINES.map((line) => speak(line, language)).filter((said) => /[\d+−×÷=/%()]/.test(said))).toEqual([]);
});

test.each([
  ['en', 'So seventeen divided by five equals three remainder two.'],
  ['es', 'Así que diecisiete entre cinco es igual a tres con residuo dos.'],
])('in "%s" Splash Hippo says a remainder as a class does', async (id, said) => {
  const hippo = FRIENDS.find(({ sprite }) => sprite.endsWith('splash-hippo'));
  expect(speak(hippo.lines[0], await loadLanguage(id, 'main'))).toContain(said);
});
