import { t } from '@lingui/core/macro';
import { useMemo } from 'preact/hooks';
import { namesApart } from '../../../app/classroom/names';
import { newId } from '../../../app/plans/plans';
import { removeGroup, setGroup } from '../../../rules/plans/changes';
import { groupOf, groupsOf } from '../../../rules/plans/plan';
import { isBlank, tidyName, unusedName } from '../../../rules/players/names';
import { LONGEST_NAME } from '../../../rules/players/player';
import { Button } from '../../kit/button';
import { Cat } from '../../kit/cat';
import { Dialog } from '../../kit/dialog';
import { flipped, Tick } from '../assignments/skill-picker';
import { useDraft } from '../drafts';
import type { Change } from './changing';
import { plans, players, type Owner } from './owners';

interface Props {
  /** Without one, a new group is made in the class `inClass`. */
  group?: Owner;
  inClass: string;
  change: Change;
  onSaved(id: string): void;
  onClose(): void;
}

export function GroupDialog({ group, inClass, change, onSaved, onClose }: Props) {
  const id = useMemo(() => group?.id ?? newId(), []);
  const others = groupsOf(plans.value).filter((other) => other.id !== id);
  const number = others.length + 1;
  const usual = group?.name ?? t`Group ${number}`;
  const typed = useDraft('group name', group?.name ?? '');
  const ticked = useDraft<readonly string[]>('group members', group?.children.map((child) => child.id) ?? []);
  const names = namesApart(players.value);

  const save = () => {
    const name = unusedName(
      isBlank(typed.value) ? usual : tidyName(typed.value),
      others.map((other) => other.name),
    );
    const members = players.value.filter((player) => ticked.value.includes(player.id));
    onClose();
    void change((stored) => setGroup(stored, id, { name, class: inClass }, members)).then(
      (made) => made && onSaved(id),
    );
  };
  const remove = () => {
    onClose();
    void change(() => removeGroup(id), t`The group and its work are removed.`);
  };
  const actions = (
    <>
      {group && <Button icon="classroom/trash" testId="remove-group" onPress={remove}>{t`Remove`}</Button>}
      <Button icon="menu/check" class="bright" testId="save-group" onPress={save}>{t`Save`}</Button>
    </>
  );
  return (
    <Dialog
      title={group?.name ?? t`New group`}
      icon="menu/flag"
      class="wide plan-dialog"
      onClose={onClose}
      actions={actions}
    >
      <label class="plan-field">
        {t`Name of the group`}
        <input
          class="corner-field"
          data-testid="group-name"
          autocomplete="off"
          maxLength={LONGEST_NAME}
          placeholder={usual}
          value={typed.value}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
      </label>
      <fieldset class="options supports-children">
        <legend>{t`Who is in it? A child is in one group at a time.`}</legend>
        <div class="option-list">
          {players.value.map((player) => {
            const on = ticked.value.includes(player.id);
            const now = !on && others.find((other) => other.id === groupOf(plans.value, player));
            return (
              <Tick
                key={player.id}
                on={on}
                testId="group-child"
                onFlip={() => (ticked.value = flipped(ticked.value, player.id))}
              >
                <Cat look={player} />
                <span>
                  <bdi>{names.get(player.id)}</bdi>
                  {now && <bdi class="prose quiet plan-seat">{now.name}</bdi>}
                </span>
              </Tick>
            );
          })}
        </div>
      </fieldset>
    </Dialog>
  );
}
