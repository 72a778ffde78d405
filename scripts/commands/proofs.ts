// Writes a sheet for each skill of its questions and explanations, as Practice shows them.
import { writeFileSync } from 'node:fs';
import { SKILLS } from '../../src/content/skills';
import { LANGUAGE_IDS } from '../../src/rules/words/language';
import { namesAndFlags, oneOf, readFlags, runCommand, UsageError, wholeNumber } from '../flags';
import { openPress } from '../proofs/press';
import { blindScreens, proofScreens } from '../proofs/screens';
import { SIZES } from '../shots/sizes';

const USAGE =
  'npm run -s proofs -- [SKILL…] [--size phone] [--in practice|battle|lesson] [--lang en|es] [--aid larger-text] [--seed S] [--blind] [--count N]';

function skillCalled(name: string) {
  const skill = SKILLS.find(({ id }) => id === name);
  if (!skill) throw new UsageError(`There is no skill called "${name}".`);
  return skill;
}

await runCommand(USAGE, async (all) => {
  const [names, args] = namesAndFlags(all.filter((arg) => arg !== '--blind'));
  const flags = readFlags(args, {
    size: oneOf(Object.keys(SIZES) as (keyof typeof SIZES)[]),
    in: oneOf(['practice', 'battle', 'lesson'] as const),
    lang: oneOf(LANGUAGE_IDS),
    aid: oneOf(['larger-text', 'wider-spacing', 'high-contrast', 'left-handed']),
    count: wholeNumber(1, 12),
    seed: wholeNumber(0),
  });
  const { size = 'phone', lang = 'en', aid, count = 5, seed = 1 } = flags;
  const skills = names.length > 0 ? names.map(skillCalled) : SKILLS;

  const press = await openPress('scripts/proofs/index.html', { size: SIZES[size], lang, aid });
  try {
    for (const skill of skills) {
      const blind = all.includes('--blind') && blindScreens(skill, seed, count);
      const name = `shots/proofs/${blind ? 'blind/' : ''}${skill.id}`;
      const screens = (blind ? blind.screens : proofScreens(skill, seed)).map((screen) => ({
        ...screen,
        place: flags.in ?? 'practice',
      }));
      const faults = await press.print(screens, Math.ceil(Math.sqrt(screens.length)), `${name}.png`);
      if (blind) writeFileSync(`${name}.json`, `${JSON.stringify(blind.keys, null, 2)}\n`);
      console.log([`${name}.png`, ...faults].join('\n  '));
    }
  } finally {
    await press.close();
  }
});
