// What a screen shows to a camera.
import { classOf, type SchoolClass } from '../../rules/camera/classes';
import { withCounts } from '../../rules/goals/goal-progress';
import { codeOf } from '../../rules/plans/following';
import { workOf } from '../../rules/plans/plan';
import { idsOf } from '../../rules/players/children';
import type { Player } from '../../rules/players/player';
import { gatherClass } from '../../storage/backup/gather';
import type { Piece } from '../../storage/backup/pieces';
import { withNothing } from '../../storage/belongings';
import { bareCard } from '../../storage/camera/changes';
import { readArrived } from '../../storage/camera/collect';
import { gatherHandIn } from '../../storage/camera/hand-in';
import { collected } from '../../storage/camera/ledgers';
import { wrap } from '../../storage/camera/parcel';
import { standingOf } from '../../storage/camera/standing';
import { read } from '../../storage/database';
import { now } from '../days/clock';
import { countToday } from '../days/days-of-use';
import { pinForClassFile } from '../lock/pin';
import { saveThoseWhoLeft } from '../players/current';
import { plans } from '../plans/keeper';
import { loadRoster, roster } from '../players/roster';
import type { Session } from '../players/session';
import { collect } from '../rewards/collect';
import { childrenIn, knownClasses, readyClass } from './classes';
import { tabletNumber } from './tablet';
import { wallClockAt } from './wall-clock';

/** Each is sealed by itself. The first is the one that matters most. */
export type Streams = Uint8Array[];

export async function handIn(to: SchoolClass): Promise<Streams> {
  await saveThoseWhoLeft();
  await Promise.all([countToday(), loadRoster()]);
  const parts = await gatherHandIn(to.id, childrenIn(to), tabletNumber.peek());
  return Promise.all(parts.map(({ note, pieces }) => wrap(note, pieces, to)));
}

/** A class file, less what a tablet does not need from the teacher, and less every secret. */
async function gatherHandOut(to: SchoolClass): Promise<Piece[]> {
  const { players = [], deleted = [] } = roster.peek() ?? {};
  const isOutsider = (player: Player) => (classOf(player, knownClasses.peek())?.id ?? to.id) !== to.id;
  const outsiders = [...players, ...deleted].filter(isOutsider).flatMap(idsOf);
  const inPlans = new Set(players.flatMap((player) => workOf(plans.peek(), player).map(codeOf)));
  const pieces: Piece[] = [];
  for await (const piece of gatherClass(now())) {
    if (piece.kind === 'child') {
      const { card } = piece.child;
      // A finished piece of the plan is known by its goal, and no other tablet should ask it again.
      const goals = card.goals.filter((goal) => goal.open.value || inPlans.has(goal.code));
      if (!outsiders.includes(card.id))
        pieces.push({ kind: 'child', child: withNothing({ ...bareCard(card), goals }) });
    } else if (piece.kind === 'settings') {
      const told = Object.entries(piece.settings).filter(([key]) => !key.startsWith('secret:'));
      pieces.push({ kind: 'settings', settings: Object.fromEntries(told) });
    } else pieces.push(piece);
  }
  const pin = pinForClassFile();
  return pin ? [...pieces, { kind: 'pin', pin }] : pieces;
}

/** `withPacks` is missing where there are none. */
export async function handOut(to: SchoolClass): Promise<{ plain: Streams; withPacks?: Streams }> {
  await readyClass(to.id);
  const arrived = await readArrived(to.id, childrenIn(to).flatMap(idsOf));
  const { editions } = await read((transaction) => collected.read(transaction, to.id));
  const all = await gatherHandOut(to);
  // A pack with no edits only tells of its deletion.
  const light = all.filter((piece) => piece.kind !== 'pack' || piece.pack.edits.length === 0);
  const note = { kind: 'hand-out', wallClock: wallClockAt(now()), arrived, editions } as const;
  const plain = [await wrap(note, light, to)];
  return light.length < all.length ? { plain, withPacks: [await wrap(note, all, to)] } : { plain };
}

/** A child's games, village and goals, with their standing in place of their record. */
export async function move(session: Session, within: SchoolClass): Promise<Streams> {
  // Answers stay behind, so they are paid for first.
  await collect(session);
  await session.saver.save();
  const { data } = session.saver;
  const standing = standingOf(session.learner.peek(), data, session.nextStamp());
  const pieces = data.map(({ card, saves, scores, answers }): Piece => {
    const details = card.id === session.card ? { ...card.details, standing } : bareCard(card).details;
    const told = { ...card, details, goals: withCounts(card.goals, answers) };
    return { kind: 'child', child: { card: told, saves, scores, earlier: [] } };
  });
  return [await wrap({ kind: 'move', card: session.card }, pieces, within)];
}
