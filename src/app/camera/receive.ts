// From the codes that a camera reads to what is stored.
import { signal } from '@preact/signals';
import type { SchoolClass } from '../../rules/camera/classes';
import { createCatcher } from '../../rules/camera/fountain';
import { idsOf } from '../../rules/players/children';
import type { Player } from '../../rules/players/player';
import { noteHandIn } from '../../storage/camera/collect';
import { hearWhatArrived } from '../../storage/camera/hand-in';
import { unwrap, type Note, type Parcel } from '../../storage/camera/parcel';
import { explainFailure } from '../../storage/database';
import { mergeFiles, type BackupFault, type RestoreRefusal } from '../backups/restore';
import { now } from '../days/clock';
import { loadRoster, roster } from '../players/roster';
import { knownClasses, setHome } from './classes';
import { tabletNumber } from './tablet';
import { correctClock } from './wall-clock';

export type Kind = Note['kind'];

export type Arrival =
  | { kind: 'hand-in'; from: SchoolClass; device: string; cards: string[] }
  | { kind: 'hand-out'; clockWasWrong: boolean }
  | { kind: 'move'; player: Player | undefined };

/** A `Kind` is a stream that belongs on another page. */
export type Refused = BackupFault | RestoreRefusal | Kind;

/** After this many codes of other streams, the leading one has gone. */
const LOST_SIGHT = 30;

async function land(parcel: Parcel): Promise<Arrival | Refused> {
  const { note, files, from, device } = parcel;
  const refusal = files.length > 0 && (await mergeFiles(files, { preferBackup: false, sameNames: [] }));
  if (refusal) return refusal;
  await loadRoster();
  if (note.kind === 'hand-in') {
    await noteHandIn(parcel, note, now());
    return { kind: note.kind, from, device, cards: Object.keys(note.holds) };
  }
  if (note.kind === 'hand-out') {
    await hearWhatArrived(
      from.id,
      note,
      files.flatMap(({ children }) => children),
    );
    return { kind: note.kind, clockWasWrong: correctClock(note.wallClock) };
  }
  const [player, here] = [
    roster.peek()?.players.find((one) => idsOf(one).includes(note.card)),
    tabletNumber.peek(),
  ];
  if (player && here) await setHome(player, here);
  return { kind: note.kind, player };
}

/** Takes the streams of some kinds, and tells `onArrival` of each that has landed. */
export function createReceiver(kinds: readonly Kind[], onArrival: (arrival: Arrival) => unknown) {
  const catchFrame = createCatcher();
  /** Streams that need not be read again. */
  const done = new Set<string>();
  /** How much is in of the stream that is furthest on, among those in sight. */
  const share = signal(0);
  const refused = signal<Refused | null>(null);
  let leading = { name: '', misses: 0 };
  let landing = Promise.resolve();

  async function open(name: string, sealed: Uint8Array<ArrayBuffer>): Promise<void> {
    const parcel = await unwrap(sealed, knownClasses.peek());
    const outcome =
      typeof parcel === 'string'
        ? parcel
        : kinds.includes(parcel.note.kind)
          ? await land(parcel).catch(explainFailure)
          : parcel.note.kind;
    // One misread frame spoils a stream, and a disk may get room, so what was refused is read again.
    if (typeof outcome === 'string') done.delete(name);
    else await onArrival(outcome);
    refused.value = typeof outcome === 'string' ? outcome : null;
  }

  /** Resolves once all that is whole so far has landed or been refused. */
  function take(code: Uint8Array): Promise<void> {
    const caught = catchFrame(code);
    if (!caught || done.has(caught.name)) return landing;
    const { name, whole } = caught;
    if (name === leading.name || caught.share > share.peek() || ++leading.misses > LOST_SIGHT) {
      leading = { name, misses: 0 };
      share.value = whole ? 0 : caught.share;
    }
    if (!whole) return landing;
    done.add(name);
    return (landing = landing.then(() => open(name, whole)));
  }

  return { take, share, refused };
}

export type Receiver = ReturnType<typeof createReceiver>;
