import { runSideBySide } from './side-by-side.js';

runSideBySide({
  // The larger nursery spares most of the garbage collecting.
  'types and lint': 'node --max-semi-space-size=128 scripts/check-code.js',
  format: 'oxfmt --list-different',
  messages: 'node scripts/messages.js --check',
  layers: 'depcruise --config scripts/layers.cjs src',
});
