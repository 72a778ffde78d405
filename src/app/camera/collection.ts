// Which tablets have handed in today, and what is known to be missing from each.
import type { SchoolClass } from '../../rules/camera/classes';
import { countLacking, type Tallies } from '../../rules/camera/tally';
import { homeOf } from '../../rules/camera/homes';
import { DAY_MS } from '../../rules/learner/days';
import { idsOf } from '../../rules/players/children';
import type { Player } from '../../rules/players/player';
import { readArrived } from '../../storage/camera/collect';
import { collected } from '../../storage/camera/ledgers';
import { read } from '../../storage/database';
import { deviceId, tabletName } from '../../storage/device';
import { now } from '../days/clock';
import { localDay } from '../days/local-day';
import { childrenIn } from './classes';
import { tabletNumber } from './tablet';

/** A tablet that has not been seen for this long is no longer waited for, unless it has work that is not here. */
const FORGOTTEN_MS = 45 * DAY_MS;

export interface Tablet {
  /** `null` for a number from which nothing has come. */
  device: string | null;
  /** Its number, or else the name that reports give it. */
  name: string;
  /** Those whose home it is, or on a tablet that is nobody's home, those who have played on it. */
  children: Player[];
  /** `in` once it has handed in today, and nothing of it is lacking. */
  status: 'in' | 'partly' | 'missing';
  /** Answers that it has and this device has not. */
  gaps: { player: Player; answers: number }[];
  lacksGames: boolean;
}

/** Gives a function that lists a class's tablets. It reads a child's record once, and again when their card is `changed`. */
export function watchTablets(): (of: SchoolClass, changed?: readonly string[]) => Promise<Tablet[]> {
  const arrived: Tallies = {};
  return async (of, changed = []) => {
    const { tablets, editions } = await read((transaction) => collected.read(transaction, of.id));
    const named = new Set(Object.values(tablets).flatMap(({ holds }) => Object.keys(holds)));
    Object.assign(
      arrived,
      await readArrived(
        of.id,
        [...named].filter((card) => !arrived[card] || changed.includes(card)),
      ),
    );
    const players = childrenIn(of);
    const homedOn = (number: number | null) =>
      players.filter((player) => number && homeOf(player) === number);

    const seen = Object.entries(tablets).flatMap(
      ([device, { number, holds, book, edition, at }]): Tablet[] => {
        const lacking = (player: Player) =>
          idsOf(player).reduce((sum, card) => sum + countLacking(holds[card] ?? {}, arrived[card]), 0);
        const gaps = players
          .map((player) => ({ player, answers: lacking(player) }))
          .filter(({ answers }) => answers > 0);
        const lacksGames = (editions[book] ?? 0) < edition;
        const isWhole = gaps.length === 0 && !lacksGames;
        const isReplaced = Object.values(tablets).some(
          (other) => number && other.number === number && localDay(other.at) > localDay(at),
        );
        if (isWhole && (isReplaced || Math.abs(now() - at) > FORGOTTEN_MS)) return [];
        const homed = homedOn(number);
        const children =
          homed.length > 0 ? homed : players.filter((player) => idsOf(player).some((card) => holds[card]));
        const status = localDay(at) !== localDay(now()) ? 'missing' : isWhole ? 'in' : 'partly';
        return [{ device, name: String(number ?? tabletName(device)), children, status, gaps, lacksGames }];
      },
    );
    const unseen = Array.from({ length: of.tablets }, (_, at) => at + 1)
      .filter((number) => !seen.some(({ name }) => name === String(number)))
      .map((number): Tablet => {
        const isThis = number === tabletNumber.peek();
        const [device, status] = isThis ? ([deviceId(), 'in'] as const) : ([null, 'missing'] as const);
        return {
          device,
          name: String(number),
          children: homedOn(number),
          status,
          gaps: [],
          lacksGames: false,
        };
      });
    return [...seen, ...unseen].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  };
}
