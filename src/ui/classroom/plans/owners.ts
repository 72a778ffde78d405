// Whose plans there are: each class, each group, each child, and the shelf of saved work.
import { t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import { namesApart } from '../../../app/classroom/names';
import { plans as storedPlans } from '../../../app/plans/keeper';
import { withClass } from '../../../app/plans/plans';
import { roster } from '../../../app/players/roster';
import { classesOf, classOf, followersOf, groupsOf, SAVED } from '../../../rules/plans/plan';
import type { Player } from '../../../rules/players/player';
import type { Emblem } from '../../kit/cat';

export interface Owner {
  /** Of the plan. */
  id: string;
  kind: 'class' | 'group' | 'child' | 'saved';
  name: string;
  icon: Emblem;
  children: Player[];
  class?: string;
}

export const players = computed(() => roster.value?.players ?? []);

/** As they will be stored with the next change. */
export const plans = computed(() => withClass(storedPlans.value, players.value).plans);

export function allOwners(): Owner[] {
  const [all, classes, names] = [plans.value, classesOf(plans.value), namesApart(players.value)];
  const named = (owner: Omit<Owner, 'children'>) => ({
    ...owner,
    children: followersOf(all, owner.id, players.value),
  });
  const className = (id: string) => {
    const name = followersOf(all, id, players.value)[0]?.name;
    return classes.length > 1 && name ? t`Class with ${name}` : t`Whole class`;
  };
  return [
    ...classes.map((id) =>
      named({ id, kind: 'class', name: className(id), icon: 'menu/players', class: id }),
    ),
    ...groupsOf(all).map((group) => named({ ...group, kind: 'group', icon: 'menu/flag' })),
    named({ id: SAVED, kind: 'saved', name: t`Saved work`, icon: 'shared/book' }),
    ...players.value.map((player) =>
      named({
        id: player.id,
        kind: 'child',
        name: names.get(player.id) ?? '',
        icon: player,
        class: classOf(all, player),
      }),
    ),
  ];
}
