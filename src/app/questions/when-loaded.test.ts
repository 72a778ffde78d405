import '../testing/page';
import { expect, test, vi } from 'vitest';
import { SKILLS } from '../../content/skills';
import { createRandom } from '../../rules/random';
import { keyOf } from '../../rules/words/key';
import { isMessage } from '../../rules/words/text';
import { fetchLanguage, isFetched, languageOf } from '../language/language';
import { loadLanguage } from '../language/load';
import { deviceLanguage } from '../language/wanted';
import { domainsOf } from './domains';
import { whenLoaded } from './when-loaded';

vi.mock('../loading/reloads', () => ({ recoverFromFailedLoad: vi.fn() }));

const skill = (id) => SKILLS.find((each) => each.id === id);
const whenReady = (id) => new Promise((done) => whenLoaded(() => [skill(id)], done));

/** The keys of the messages in a skill's questions that Spanish would have to show in English. */
function untranslated(id) {
  const keys = [];
  JSON.stringify(
    skill(id).ask(2, createRandom(1)),
    (_, part) => (isMessage(part) && keys.push(keyOf(part)), part),
  );
  return keys.filter((key) => !(key in languageOf('es').messages));
}

test('every skill has one domain, whose words come with the common ones', () => {
  for (const each of SKILLS) expect(domainsOf([each]), each.id).toEqual(['common', expect.any(String)]);
  expect(domainsOf([])).toEqual([]);
});

test('a language holds the words of the domains that were needed in any language, and no others', async () => {
  await whenReady('elapsed-time');
  await fetchLanguage('es');
  expect(untranslated('elapsed-time')).toEqual([]);
  expect(languageOf('es').messages).toEqual((await loadLanguage('es', 'later', ['common', 'time'])).messages);

  await skill('add-subtract-stories').load();
  expect(untranslated('add-subtract-stories')).not.toEqual([]);
  await whenReady('add-subtract-stories');
  expect(isFetched('es')).toBe(false);

  deviceLanguage.value = 'es';
  await whenReady('add-subtract-stories');
  expect(untranslated('add-subtract-stories')).toEqual([]);
  expect(untranslated('elapsed-time')).toEqual([]);
});
