import { expect, test } from 'vitest';
import { loadLanguage } from '../../../app/language/load';
import { math } from '../math';
import { speak } from '../show';
import { wholeInWords } from './numbers';

const SPANISH = await loadLanguage('es');
const filled = (wording, values) => ({ message: wording, values });
const counted = (amount, words) => speak(filled([['amount'], ` ${words}`], { amount }), SPANISH);

test.each([
  [0, 'cero', 'cero', 'cero'],
  [1, 'uno', 'un', 'una'],
  [11, 'once', 'once', 'once'],
  [21, 'veintiuno', 'veintiún', 'veintiuna'],
  [31, 'treinta y uno', 'treinta y un', 'treinta y una'],
  [100, 'cien', 'cien', 'cien'],
  [101, 'ciento uno', 'ciento un', 'ciento una'],
  [521, 'quinientos veintiuno', 'quinientos veintiún', 'quinientas veintiuna'],
  [1001, 'mil uno', 'mil un', 'mil una'],
  [21_700, 'veintiún mil setecientos', 'veintiún mil setecientos', 'veintiuna mil setecientas'],
  [100_000, 'cien mil', 'cien mil', 'cien mil'],
  [1e6, 'un millón', 'un millón de', 'un millón de'],
  [21e6 + 1, 'veintiún millones uno', 'veintiún millones un', 'veintiún millones una'],
  [2e9, 'dos mil millones', 'dos mil millones de', 'dos mil millones de'],
])('%i alone, and before a masculine and a feminine noun', (number, ...words) => {
  expect([undefined, 'masculine', 'feminine'].map((gender) => wholeInWords(number, gender))).toEqual(words);
});

test.each([
  ['7 × 8 = ?', '¿Cuánto es siete por ocho?'],
  ['3 + ? = 21', '¿Tres más qué número es igual a veintiuno?'],
  ['5 − (−3) = ?', '¿Cuánto es cinco menos tres negativo?'],
  ['2 < ? < 9', '¿Qué número es mayor que dos y menor que nueve?'],
  ['?% of 80 = 20', '¿Qué porcentaje de ochenta es igual a veinte?'],
  ['1/2', 'un medio'],
  ['0/3', 'cero tercios'],
  ['21/100', 'veintiún centésimos'],
  ['101/1,000', 'ciento un milésimos'],
  ['5/16', 'cinco dieciseisavos'],
  ['1/21', 'un veintiunavo'],
  ['7/30', 'siete treintavos'],
  ['3/42', 'tres cuarentaidosavos'],
  ['1/121', 'uno sobre ciento veintiuno'],
  ['1 3/4', 'un entero y tres cuartos'],
  ['1.05', 'uno punto cero cinco'],
  ['$21.01', 'veintiún dólares con un centavo'],
  ['7 R 1', 'siete con residuo uno'],
  ['10³', 'diez al cubo'],
  ['2 : 3', 'dos a tres'],
  ['2 : 3 = 4 : ?', '¿Dos es a tres como cuatro es a qué número?'],
  ['6 × ? = 18', '¿Seis por cuánto es igual a dieciocho?'],
])('%s', (notation, said) => {
  expect(speak(math`${notation}`, SPANISH)).toBe(said);
});

test.each([
  ['21', 'manzanas', 'veintiuna manzanas'],
  ['21', 'botones', 'veintiún botones'],
  ['200', 'veces', 'doscientas veces'],
  ['−21', 'grados', 'menos veintiún grados'],
  ['1/2', 'de taza', 'media taza'],
  ['3/4', 'de milla', 'tres cuartos de milla'],
  ['3/4', 'de la pared', 'tres cuartos de la pared'],
  ['3 1/4', 'millas cuadradas', 'tres millas cuadradas y un cuarto'],
  ['1 1/2', 'pies cúbicos', 'un pie cúbico y medio'],
  ['5/4', 'tazas', 'cinco cuartos de taza'],
  ['1 1/2', 'pasteles', 'un pastel y medio'],
  ['21 2/3', 'tazas de moras', 'veintiuna tazas y dos tercios de moras'],
])('%s %s', (amount, words, said) => {
  expect(counted(math`${amount}`, words)).toBe(said);
});

test('a measure finds its noun in another place of the message', () => {
  const values = { amount: math`1/2`, unit: filled('metro', {}) };
  expect(speak(filled([['amount'], ' de ', ['unit']], values), SPANISH)).toBe('medio metro');
});

test('a count agrees with the noun that its sentence is about', () => {
  const gives = (noun) => speak(filled(['Regala ', ['count'], '.'], { count: 21, noun }), SPANISH);
  expect([gives('2 manzanas'), gives('2 botones')]).toEqual(['Regala veintiuna.', 'Regala veintiuno.']);
});

test('what a teacher typed is read as math, and a date is left to the voice', () => {
  expect(speak('¿Cuánto es 9-4?', SPANISH)).toBe('¿Cuánto es nueve menos cuatro?');
  expect(speak('Ana tiene 21 fichas el 3/4/2025.', SPANISH)).toBe('Ana tiene veintiuna fichas el 3/4/2025.');
});
