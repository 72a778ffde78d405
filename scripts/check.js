import { run } from './side-by-side.js';

// The larger nursery spares most of the garbage collecting.
run('types and lint', 'node --max-semi-space-size=128 scripts/check-code.js');
run('format', 'oxfmt --list-different');
run('messages', 'node scripts/messages.js --check');
run('layers', 'depcruise --config scripts/layers.cjs src');
