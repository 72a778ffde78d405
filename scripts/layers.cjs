// The layer rules of docs/architecture.md, for dependency-cruiser.
const { readdirSync } = process.getBuiltinModule('node:fs');

const MAY_NOT_IMPORT = {
  rules: 'content|games|storage|platform|app|stage|ui',
  content: 'games|storage|platform|app|stage|ui',
  games: 'platform|app|stage|ui',
  storage: 'content|platform|app|stage|ui',
  platform: 'content|games|storage|app|stage|ui',
  app: 'stage|ui',
  stage: 'storage|ui',
  ui: 'storage|stage',
};
// Each game's manifest is named after its folder.
const GAMES = readdirSync('src/games')
  .map((file) => file.split('.')[0])
  .filter((name) => !['game', 'registry'].includes(name))
  .join('|');

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('no-missing-modules', {}, { couldNotResolve: true }),
    ...Object.entries(MAY_NOT_IMPORT).map(([layer, others]) =>
      forbid(`${layer}-points-one-way`, { path: `^src/${layer}/` }, { path: `^src/(${others})/` }),
    ),
    forbid(
      'manifests-take-only-formats',
      { path: '^src/games/' },
      { path: '^src/storage/', pathNot: '/format\\.ts$' },
    ),
    forbid(
      'phaser-stays-on-stage',
      { path: '^src/', pathNot: '^src/stage/(phaser|walking/joystick-scene).ts' },
      { path: 'node_modules/phaser' },
    ),
    forbid(
      'games-stay-apart',
      { path: `^src/[^/]+/(${GAMES})/`, pathNot: '^src/[^/]+/trip/' },
      { path: `^src/[^/]+/(${GAMES})/`, pathNot: '^src/[^/]+/$1/' },
    ),
    // Rooms are shared, as questions are: a trip stops at one, and it counts in its shrine.
    forbid(
      'trips-take-only-rooms',
      { path: '^src/[^/]+/trip/' },
      { path: `^src/[^/]+/(${GAMES})/`, pathNot: '^src/[^/]+/(trip|shrines)/' },
    ),
    // A domain's words load with it and with those of `common/`, so another domain's would be missing.
    forbid(
      'domains-share-through-common',
      { path: '^src/content/skills/([^/]+)/' },
      { path: '^src/content/skills/[^/]+/', pathNot: '^src/content/skills/($1|common)/' },
    ),
    forbid(
      'shared-parts-belong-to-no-game',
      { path: '^src/[^/]+/(walking|battle|regions|rounds|wardrobe|friends)/' },
      { path: `^src/[^/]+/(${GAMES})/` },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$|/testing/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'browser', 'default'] },
  },
};
