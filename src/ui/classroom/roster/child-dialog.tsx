import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { namesApart } from '../../../app/classroom/names';
import {
  changePlayers,
  KEPT_DAYS,
  partPlayer,
  removePlayer,
  type TeacherChanges,
} from '../../../app/classroom/roster';
import { shown } from '../../../app/language/words';
import { checkProfile } from '../../../app/players/check-profile';
import { isErased, playerOf } from '../../../rules/players/children';
import type { Player } from '../../../rules/players/player';
import { allOf } from '../../../rules/words/lists';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { Rich } from '../../kit/rich';
import { MakeBackup } from '../../saves/make-backup';
import { MoveChild } from '../camera/move-child';
import { useDraft } from '../drafts';
import { AskFirst } from './ask-first';
import { ChildGames } from './child-games';
import { Fields, SaveButton } from './edit-dialogs';
import { PasswordLine } from './passwords';
import { useChange } from './use-change';

interface Props {
  player: Player;
  /** The name that tells the child from any namesake. */
  title: string;
  onClose(): void;
}

export function ChildDialog({ player, title, onClose }: Props) {
  const stored = { name: player.name, grade: player.grade, ...player.teacher };
  const changes = useDraft<TeacherChanges>(`changes for ${player.id}`, stored);
  const asking = useSignal<'delete' | 'part' | null>(null);
  const { make, problem, notice } = useChange(onClose);
  const apart = player.cards.filter((card) => !isErased(card)).map((card) => playerOf([card]));
  const count = apart.length;
  const ask = { name: title, onDone: onClose, onKeep: () => (asking.value = null) };

  if (asking.value === 'delete')
    return (
      <AskFirst verb="delete" icon="classroom/trash" change={() => removePlayer(player)} {...ask}>
        {t`They go from this device, and from those that open its class file or backup. For ${KEPT_DAYS} days of use, the Roster can bring them back with their games, answers and scores.`}
      </AskFirst>
    );
  if (asking.value === 'part')
    return (
      <AskFirst verb="part" icon="menu/players" change={() => partPlayer(player)} {...ask}>
        <Rich
          text={msg`They become ${count} players again, each with their own games and answers: <names/>.`}
          parts={{ names: <bdi>{shown(allOf(namesApart(apart).values()))}</bdi> }}
        />
      </AskFirst>
    );

  const save = () => {
    const { name = player.name } = changes.value;
    const checked = name === player.name ? player : checkProfile({ ...player, name }, player.id);
    if ('problem' in checked) return void (problem.value = shown(checked.problem));
    // What the teacher leaves alone gets no stamp, and still gives way to changes made on other tablets.
    const differing = Object.entries({ ...changes.value, name: checked.name }).filter(
      ([key, value]) => value !== stored[key as keyof typeof stored],
    );
    make(() => changePlayers(player.id, Object.fromEntries(differing)));
  };
  return (
    <Dialog
      title={<bdi>{title}</bdi>}
      icon={player}
      onClose={onClose}
      actions={<SaveButton onPress={save} />}
    >
      {notice}
      <label class="roster-field">
        {t`Name`}
        <input
          class="corner-field"
          autocomplete="off"
          data-testid="roster-name"
          value={changes.value.name}
          onInput={(event) => (changes.value = { ...changes.value, name: event.currentTarget.value })}
        />
      </label>
      <Fields changes={changes} />
      <PasswordLine player={player} />
      <div class="row">
        <MakeBackup player={player} />
        <MoveChild player={player} />
        {count > 1 && (
          <Button icon="menu/players" testId="roster-part" onPress={() => (asking.value = 'part')}>
            {t`Part into ${count} players`}
          </Button>
        )}
        <Button icon="classroom/trash" testId="roster-delete" onPress={() => (asking.value = 'delete')}>
          {t`Delete`}
        </Button>
      </div>
      <ChildGames player={player} />
    </Dialog>
  );
}
