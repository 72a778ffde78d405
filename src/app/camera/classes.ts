// Setting a class's devices up: its secret, the tablets' numbers and each child's home.
import { bytesToHex } from '@noble/hashes/utils.js';
import { computed } from '@preact/signals';
import {
  classesIn,
  classesInUse,
  classOf,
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
 * and a home. Where the device serves several classes, new children wait until one is `chosen`.
 */
export function readyClass(chosen?: string): RosterChange {
  return change(async ({ players, settings }, transaction) => {
    const known = classesIn(settings);
    const inUse = classesInUse(players, known);
    if (!chosen && inUse.length > 1) return [];
    const { id = newId(), tablets = 0 } = known.find((one) => one.id === chosen) ?? inUse[0] ?? {};
    if (known.length === 0)
      await setForClass(transaction, {
        [`secret:${id}`]: bytesToHex(crypto.getRandomValues(new Uint8Array(32))),
      });

    const members = membersOf(id, players, known);
    const homes = newHomes(members, tablets);
    return members
      .filter((player) => homes.has(player) || !classOf(player, known))
      .flatMap((player) => edited([player], byTeacher({ classId: id, home: homes.get(player) })));
  });
}

/** Children keep their homes, unless theirs is no longer among the tablets. */
export async function numberTablets({ id }: SchoolClass, tablets: number): RosterChange {
  return (await changeClassSettings({ [`tablets:${id}`]: tablets })) ?? readyClass(id);
}

export const nameClass = ({ id }: SchoolClass, name: string) =>
  changeClassSettings({ [`name:${id}`]: name.trim() });

export const setHome = ({ id }: Player, home: number) => editPlayers([id], byTeacher({ home }));

export function setTabletNumber(number: number | null): void {
  deviceStore.set('number', String((tabletNumber.value = number) ?? ''));
}

const PAIRING = 'mimi-vs-math pairing';

/** The one code that is not encrypted. It gives a tablet the secret, and its number if it is to have one. */
export const pairingCode = ({ id, secret }: SchoolClass, number: number | null) =>
  [PAIRING, id, secret, number ?? 0].join(':');

/** `null` where `code` is no pairing code. */
export function pairWith(code: Uint8Array): RosterChange | null {
  const [mark, id, secret, number = ''] = new TextDecoder().decode(code).split(':');
  if (mark !== PAIRING || !id || !isSecret(secret) || !/^\d\d?$/.test(number)) return null;
  // A secret that is here already stays, so that no code can cut this device off from its class.
  const isKnown = knownClasses.peek().some((one) => one.id === id);
  return changeClassSettings(isKnown ? {} : { [`secret:${id}`]: secret }).then((refusal) => {
    if (!refusal && Number(number) > 0) setTabletNumber(Number(number));
    return refusal;
  });
}
