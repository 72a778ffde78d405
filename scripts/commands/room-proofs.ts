// Writes a sheet for each shrine and size, with a row for each level and a column for each state of its room.
import { LEVELS, SHRINE_IDS } from '../../src/rules/shrines/puzzle';
import { LANGUAGE_IDS } from '../../src/rules/words/language';
import { listOf, namesAndFlags, oneOf, readFlags, runCommand, wholeNumber } from '../flags';
import { openPress } from '../proofs/press';
import { ROOM_STATES, type RoomScreen } from '../proofs/room-screens';
import { SIZES } from '../shots/sizes';

const USAGE = `npm run -s room-proofs -- [SHRINE…] [--levels 1,11] [--sizes tablet,phone] [--states ${ROOM_STATES.join()}] [--lang en|es] [--aid larger-text] [--seed S]`;

await runCommand(USAGE, async (all) => {
  const [names, args] = namesAndFlags(all);
  const ids = names.length > 0 ? names.map((name) => oneOf(SHRINE_IDS)(name, 'shrine')) : SHRINE_IDS;
  const flags = readFlags(args, {
    levels: listOf(wholeNumber(1, LEVELS)),
    sizes: listOf(oneOf(Object.keys(SIZES) as (keyof typeof SIZES)[])),
    states: listOf(oneOf(ROOM_STATES)),
    lang: oneOf(LANGUAGE_IDS),
    aid: oneOf(['larger-text', 'wider-spacing', 'high-contrast', 'left-handed']),
    seed: wholeNumber(0),
  });
  const { levels = [1, 11, 21, 31], sizes = ['tablet'], lang = 'en', aid, seed = 1 } = flags;
  const { states = ['planning', 'half', 'right', 'wrong'] } = flags;

  const press = await openPress('scripts/proofs/rooms.html', { size: SIZES.tablet, lang, aid });
  try {
    for (const id of ids) {
      const screens = levels.flatMap((level) =>
        states.map((state): RoomScreen => ({ caption: `level ${level}, ${state}`, id, level, state, seed })),
      );
      for (const size of sizes) {
        const { width, height } = SIZES[size];
        const squarish = Math.sqrt((screens.length * height) / width);
        const across = Math.min(
          screens.length,
          states.length * Math.max(1, Math.round(squarish / states.length)),
        );
        const path = `shots/rooms/${id}-${size}.png`;
        console.log([path, ...(await press.print(screens, across, path, SIZES[size]))].join('\n  '));
      }
    }
  } finally {
    await press.close();
  }
});
