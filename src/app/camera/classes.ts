// Setting a class's devices up: its secret, the tablets' numbers and each child's home.
import { bytesToHex } from '@noble/hashes/utils.js';
import { computed } from '@preact/signals';
import {
  classesIn,
  classesInUse,
  isSecret,
  membersOf,
  newHomes,
  type SchoolClass,
} from '../../rules/camera/classes';
import { byTeacher } from '../../rules/players/edits';
import type { Player } from '../../rules/players/player';
import { deviceStore } from '../../storage/device';
import { newId } from '../../storage/ids';
import {
  change,
  changeClassSettings,
  edited,
  editPlayers,
  setForClass,
  type RosterChange,
} from '../classroom/roster';
import { roster } from '../players/roster';
import { tabletNumber } from './tablet';

/** Every class whose secret is here. */
export const knownClasses = computed(() => (roster.value ? classesIn(roster.value.settings) : []));

/** Those that a teacher or a child is asked to choose among. */
export const offeredClasses = computed(() => classesInUse(roster.value?.players ?? [], knownClasses.value));

export const childrenIn = ({ id }: SchoolClass) =>
  membersOf(id, roster.value?.players ?? [], knownClasses.value);

/**
 * Before anything leaves the teacher's device: begins a class where there is none, and gives each new child the class
 * and a home. Where the device serves several classes, new children wait until one is `chosen`. With a
 * `newCount` of tablets, children keep their homes unless theirs is no longer among them.
 */
export function readyClass(chosen?: string, newCount?: number): RosterChange {
  return change(async ({ players, settings }, transaction) => {
    const known = classesIn(settings);
    const inUse = classesInUse(players, known);
    if (!chosen && inUse.length > 1) return [];
    const { id = newId(), tablets = 0 } = known.find((one) => one.id === chosen) ?? inUse[0] ?? {};
    if (known.length === 0)
      await setForClass(transaction, {
        [`secret:${id}`]: bytesToHex(crypto.getRandomValues(new Uint8Array(32))),
      });
    if (newCount !== undefined) await setForClass(transaction, { [`tablets:${id}`]: newCount });

    const members = membersOf(id, players, known);
    const homes = newHomes(members, newCount ?? tablets);
    return members.flatMap((player) => edited([player], byTeacher({ classId: id, home: homes.get(player) })));
  });
}

export const nameClass = ({ id }: SchoolClass, name: string) =>
  changeClassSettings({ [`name:${id}`]: name.trim() });

export const setHome = ({ id }: Player, home: number | null) => editPlayers([id], byTeacher({ home }));

export function setTabletNumber(number: number | null): void {
  deviceStore.set('number', String((tabletNumber.value = number) ?? ''));
}

const PAIRING = 'mimi-vs-math pairing';

/** The one code that is not encrypted. It gives a tablet the secret, and its number if it is to have one. */
export const pairingCode = ({ id, secret }: SchoolClass, number: number) =>
  [PAIRING, id, secret, number].join(':');

/** A `number` of 0 leaves the tablet's as it is. */
type Pairing = Pick<SchoolClass, 'id' | 'secret'> & { number: number };

export function pairingIn(code: Uint8Array): Pairing | null {
  const [mark, id, secret, number = ''] = new TextDecoder().decode(code).split(':');
  return mark === PAIRING && id && isSecret(secret) && /^\d\d?$/.test(number)
    ? { id, secret, number: Number(number) }
    : null;
}

export async function pairWith({ id, secret, number }: Pairing): RosterChange {
  // A secret that is here already stays, so that no code can cut this device off from its class.
  const isKnown = knownClasses.peek().some((one) => one.id === id);
  const refusal = await changeClassSettings(isKnown ? {} : { [`secret:${id}`]: secret });
  if (!refusal && number > 0) setTabletNumber(number);
  return refusal;
}
