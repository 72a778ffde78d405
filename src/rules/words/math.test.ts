import { expect, it } from 'vitest';
import { loadLanguage } from '../../app/language/load';
import { absolute, listOf, math, pointAt } from './math';
import { plain, speak } from './show';

const SPANISH = await loadLanguage('es');

it.each([
  [math`3x + 2`, '3x + 2', 'three X plus two', 'tres equis más dos'],
  [
    math`−2(n − 1)`,
    '−2(n − 1)',
    'negative two times open parenthesis N minus one close parenthesis',
    'dos negativo por abre paréntesis N menos uno cierra paréntesis',
  ],
  [math`−3y`, '−3y', 'negative three Y', 'menos tres ye'],
  [math`9π`, '9π', 'nine pi', 'nueve pi'],
  [math`1:05`, '1:05', 'one oh five', 'una y cinco'],
  [math`12:00`, '12:00', 'twelve o’clock', 'doce en punto'],
  [math`1¢`, '1¢', 'one cent', 'un centavo'],
  [math`21°`, '21°', 'twenty-one degrees', 'veintiún grados'],
  [pointAt(3, -2), '(3, −2)', 'three, negative two', 'tres, dos negativo'],
  [
    listOf([pointAt(1, 2), pointAt(3, 4)]),
    '(1, 2), (3, 4)',
    'the pair one, two, the pair three, four',
    'el par uno, dos, el par tres, cuatro',
  ],
  [absolute(-4), '|−4|', 'the absolute value of negative four', 'el valor absoluto de cuatro negativo'],
  [math`0.3…`, '0.3…', 'zero point three and so on', 'cero punto tres y así sigue'],
])('writes and says formula %#', (formula, ...expected) => {
  expect([plain(formula), speak(formula), speak(formula, SPANISH)]).toEqual(expected);
});

it('refuses a word', () => {
  expect(() => math`3 cats`).toThrow('is not math');
});
