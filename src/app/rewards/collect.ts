import { REGIONS } from '../../content/islands';
import { SKILLS } from '../../content/skills';
import { beat, findShells, together } from '../../rules/rewards/changes';
import { payFor, recordToPay } from '../../rules/rewards/earnings';
import type { Change } from '../../rules/rewards/rewards';
import { tripShells } from '../../rules/rewards/shells';
import { newId } from '../../storage/ids';
import type { Save } from '../../storage/save';
import { now } from '../days/clock';
import { localDay } from '../days/local-day';
import type { Session } from '../players/session';
import { rewardsIn } from './rewards';

export interface Gain {
  shells: number;
  ribbons: number;
}

const isAdventure = (save: Save): save is Save<'adventure'> => save.game === 'adventure';

/** Everyone who was beaten in any adventure that is still kept. A boss who was skipped has no stars. */
function beatenIn(saves: readonly Save[]): string[] {
  return saves.filter(isAdventure).flatMap(({ state }) =>
    REGIONS.flatMap(({ id, wanderers, boss }) => {
      const progress = state.progress[id];
      return (progress ? [progress.normal, progress.hard] : []).flatMap(({ beaten, stars }) =>
        (stars > 0 ? [...wanderers, boss] : wanderers.filter((_, at) => beaten.includes(at))).map(
          ({ id }) => id,
        ),
      );
    }),
  );
}

/** Brings a child's rewards up to date with their record and their adventures, and says what is new. */
export async function collect(session: Session): Promise<Gain> {
  // An answer has its writer and its number once it is stored.
  await session.saver.save();
  const { data } = session.saver;
  const record = recordToPay(data, now());
  const saves = data.flatMap(({ saves, earlier }) => [...saves, ...earlier.map(({ save }) => save)]);

  const before = rewardsIn(session);
  void session.edit(
    together(
      payFor(record, session.player.peek(), SKILLS, localDay, session.start),
      beat(...beatenIn(saves)),
    ),
  );
  const after = rewardsIn(session);
  return {
    shells: after.shellsEarned - before.shellsEarned,
    ribbons: after.ribbonsEarned - before.ribbonsEarned,
  };
}

/** Each session is a writer of its own, so no count is given twice, whatever was erased or restored before it. */
const writers = new WeakMap<Session, string>();

/** Shells that are given for something other than answers. */
export function prize(session: Session, shells: number): Change {
  const writer = writers.get(session) ?? newId();
  writers.set(session, writer);
  return findShells(writer, shells);
}

/** What a trip earns that ends now, after `asked` answers. Save `change` with the finished trip, so that both land. */
export function tripReward(
  session: Session,
  minutes: number,
  asked: number,
): { shells: number; change: Change } {
  const answers = session.record.answers.filter(({ mode }) => mode === 'trip');
  const shells = tripShells(answers.slice(Math.max(0, answers.length - asked)), minutes);
  return { shells, change: prize(session, shells) };
}
