import { readdirSync } from 'node:fs';
import { extractor } from '@lingui/cli/api';
import { formatter } from '@lingui/format-po';

const DOMAINS = readdirSync('src/content/skills', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'testing')
  .map(({ name }) => [`later/skills-${name}`, [`content/skills/${name}/**`]]);

const ERRANDS = readdirSync('src/content/trip/errands', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => [`later/errand-${name}`, [`content/trip/errands/${name}/**`]]);

const ISLANDS = readdirSync('src/content/islands', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => [`later/island-${name}`, [`content/islands/${name}/**`]]);

/** A file's messages go to the first catalog that lists it. A catalog loads as its folder says, or with its domain. */
const CATALOGS = [
  [
    'first/players',
    [
      'ui/app.tsx',
      'ui/{kit,players}/**',
      'ui/saves/problems.ts',
      'ui/classroom/pin/pin-notice.tsx',
      'app/{players,language}/**',
      'content/cats.ts',
    ],
  ],
  ['later/skill-names', ['content/skills/{index,units}.ts', 'content/skills/*/index.ts']],
  ...ISLANDS,
  ['later/islands', ['ui/adventure/sea-chart/**']],
  ['later/bestiary', ['content/regions/bestiary.ts', 'ui/adventure/bestiary.tsx']],
  ['main/story', ['content/{adventure,battle,regions}/**', 'content/mimi.ts']],
  ['main/adventure', ['*/{adventure,battle,regions,walking,travel}/**', 'stage/**']],
  ['later/questions', ['*/{questions,help}/**']],
  ['main/saves', ['*/{saves,backups,backup,codes,goals}/**']],
  [
    'main/title',
    [
      'games/**',
      '*/words/**',
      'ui/main-screens.tsx',
      'ui/{title,settings,games}/**',
      'content/password-pictures.ts',
    ],
  ],
  ...DOMAINS,
  ...['hop', 'sacks', 'gates', 'ice', 'lifts'].map((name) => [
    `later/shrine-${name}`,
    [`*/shrines/${name}/**`],
  ]),
  ...ERRANDS,
  ['later/things', ['content/village/things/**']],
  ['later/chapters', ['content/trip/chapters/**']],
  ['later/plans', ['**/plans/**']],
  ['later/trip', ['*/trip/**']],
  ['later/village', ['*/{village,rewards,wardrobe,friends}/**']],
  ['later/shrines', ['*/shrines/**']],
  ['later/practice', ['*/{practice,rounds,learner,check-ups}/**']],
  ['later/sprint', ['*/{sprint,facts}/**']],
  ['later/together', ['*/together/**']],
  ['later/castle', ['*/castle/**']],
  ['later/defense', ['*/{defense,scores}/**']],
  ['later/camera', ['**/camera/**']],
  ['later/print', ['**/{paper,print}/**']],
  ['later/reports', ['**/reports/**']],
  ['later/packs', ['**/{packs,quiz,files}/**']],
  ['later/roster', ['**/{roster,rosters}/**']],
  ['later/corner', ['*/{classroom,class-lists,lock,players}/**']],
];

const inSource = (paths) => paths.map((path) => `src/${path}`);

export default {
  rootDir: '.',
  sourceLocale: 'en',
  locales: ['es'],
  format: formatter({ lineNumbers: false }),
  orderBy: 'origin',
  catalogs: CATALOGS.map(([name, paths], at) => ({
    path: `locales/{locale}/${name}`,
    include: inSource(paths),
    exclude: ['**/*.test.ts', '**/testing/**', ...inSource(CATALOGS.slice(0, at).flatMap(([, own]) => own))],
  })),
  // Babel would parse every file, and most hold no message.
  extractors: [
    {
      match: extractor.match,
      extract: (file, code, ...rest) =>
        code.includes("from '@lingui/core/macro'") && extractor.extract(file, code, ...rest),
    },
  ],
};
