import { describe, expect, it } from 'vitest';
import { loadLanguage } from '../../app/language/load';
import { askEveryWay } from '../../rules/questions/printed';
import { LEVELS } from '../../rules/questions/question';
import { plain, speak } from '../../rules/words/show';
import { nounOf } from '../../rules/words/spanish/nouns';
import { isFormula, isMessage } from '../../rules/words/text';
import { sampleSize } from '../../testing/sample-size';
import { ONLY, randomFor, SKILLS } from '../../testing/skills';
import { NEVER_COUNTED, SPELLED_ALIKE } from './testing/spanish-words';

const SPANISH = await loadLanguage('es');
const EACH = ONLY ? 100 : sampleSize(5, 500);

/** "40 y 1" is spoken as "cuarenta y uno". */
const HEARD_AS_ONE = /(?<![./]\d*)\b(?:\d*[2-9]0 y [1-9]|\d*10 y [6-9])(?![\d/]|,\d)/;

function textsIn(data) {
  if (isMessage(data) || isFormula(data)) return [data, ...textsIn(data.figure)];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(textsIn) : [];
}

/** Two capitals name a segment, in any language. */
const wordsIn = (text) =>
  text
    .replace(/\b[A-Z]{2}\b/g, '')
    .toLowerCase()
    .match(/\p{Script=Latin}+/gu) ?? [];
/** Spanish counts "de 5 en 5", so a number may come twice. */
const numbersIn = (text) => [...new Set(text.match(/\d+(?:[.,/]\d+)*/g))].sort().join(' ');

function disagreementsIn(text) {
  return [...text.matchAll(/(?:^|[^\d.,/:])(\d+(?:[.,/ ]\d+)*) (\p{L}+)/gu)].flatMap(([, number, word]) => {
    const noun = nounOf(word);
    if (!noun) return NEVER_COUNTED.has(word.toLowerCase()) ? [] : `"${word}" is not among the nouns`;
    return (number === '1') === (word === noun.singular) ? [] : `"${number} ${word}" does not agree`;
  });
}

function faultsOf(text) {
  const [english, spanish, said] = [plain(text), plain(text, SPANISH), speak(text, SPANISH)];
  const inEnglish = new Set([...wordsIn(english), ...wordsIn(speak(text))]);
  return [
    ...wordsIn(`${spanish} ${said}`)
      .filter((word) => word.length > 1 && inEnglish.has(word) && !SPELLED_ALIKE.has(word))
      .map((word) => `"${word}" is English`),
    ...disagreementsIn(spanish),
    numbersIn(english) !== numbersIn(spanish) && `its numbers are not those of "${english}"`,
    /undefined|NaN|\{\p{L}|#| {2}| [.,](?!\d)|^ | $/u.test(spanish) && 'it has an empty place',
    HEARD_AS_ONE.test(spanish) && 'two of its numbers are heard as one',
    /undefined|[\d+−×÷=<>%/□]/.test(said) && `it is spoken as "${said}"`,
  ].flatMap((fault) => (fault ? [[fault, spanish]] : []));
}

it('knows a fault when it sees one', () => {
  const made = (message) => faultsOf({ message }).map(([fault]) => fault);
  expect(made('Add 1 filas')).toEqual(
    expect.arrayContaining(['"add" is English', '"1 filas" does not agree']),
  );
  expect(made('40 y 1')).toContain('two of its numbers are heard as one');
  expect(made('3 unicornios .')).toEqual(
    expect.arrayContaining(['"unicornios" is not among the nouns', 'it has an empty place']),
  );
});

describe.each(SKILLS)('$id', (skill) => {
  it('has the same numbers in Spanish, no English word, and nouns that agree', () => {
    const texts = new Map();
    for (const level of LEVELS) {
      const random = randomFor(skill, level, 1);
      for (let asked = 0; asked < EACH; asked++)
        for (const text of textsIn(askEveryWay(skill, level, random))) texts.set(JSON.stringify(text), text);
    }
    expect(Object.fromEntries([...texts.values()].flatMap(faultsOf))).toEqual({});
  });
});
