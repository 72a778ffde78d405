import { idsOf, mergePlayers } from '../players/merge';
import { nameKey } from '../players/names';
import type { Player } from '../players/player';

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

/** One player for each child: copies that share an id, now or from an earlier merge, are one. */
export function joinCopies(copies: readonly Player[]): Player[] {
  const byId = new Map<string, Player>();
  for (const copy of copies) {
    const known = new Set(idsOf(copy).flatMap((id) => byId.get(id) ?? []));
    const joined = [...known].reduce(mergePlayers, copy);
    for (const id of idsOf(joined)) byId.set(id, joined);
  }
  return [...new Set(byId.values())];
}

/** Different players who have one name, by that name's key. */
export function namesakes(players: readonly Player[]): Map<string, Player[]> {
  return new Map([...groupBy(players, ({ name }) => nameKey(name))].filter(([, group]) => group.length > 1));
}

/** Makes one child of the players who have each of `names`. The child keeps all their ids. */
export function joinNamesakes(players: readonly Player[], names: readonly string[]): Player[] {
  return [...groupBy(players, ({ name }) => nameKey(name))].flatMap(([key, group]) =>
    names.includes(key) ? [group.reduce(mergePlayers)] : group,
  );
}
