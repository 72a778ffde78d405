import { plural, t } from '@lingui/core/macro';
import { namesApart } from '../../../app/classroom/names';
import { shown } from '../../../app/language/words';
import { roster, rosterProblem } from '../../../app/players/roster';
import { Button } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { Sprite } from '../../kit/sprite';
import { STORAGE_PROBLEMS } from '../../saves/problems';
import { useDraft } from '../drafts';
import { Preview } from '../print/preview';
import { FIRST_ORDER } from '../print/printout';
import { AddNamesDialog } from './add-names-dialog';
import { ChildDialog } from './child-dialog';
import { EveryoneDialog } from './edit-dialogs';
import { summary } from './fields';
import { Lookalikes } from './lookalikes';
import { MissingVoices } from './missing-voices';
import { RosterExtras } from './roster-extras';
import './roster.css';
import { SupportsDialog, SupportsInUse } from './supports-dialog';

export function RosterPage() {
  const players = roster.value?.players ?? [];
  const open = useDraft<'names' | 'everyone' | 'passwords' | 'supports' | { id: string } | null>(
    'roster dialog',
    null,
  );
  const close = () => (open.value = null);
  const [names, count] = [namesApart(players), players.length];
  const child = players.find(({ id }) => typeof open.value === 'object' && id === open.value?.id);
  if (open.value === 'passwords')
    return (
      <Preview order={{ ...FIRST_ORDER, kind: 'cards', players }} title={t`Sign-in cards`} onBack={close} />
    );

  return (
    <>
      <div class="row">
        <h2 class="roster-heading">{t`${plural(count, { one: '# player', other: '# players' })}`}</h2>
        {count > 0 && (
          <Button icon="menu/gear" testId="roster-everyone" onPress={() => (open.value = 'everyone')}>
            {t`Set for everyone`}
          </Button>
        )}
        {count > 0 && (
          <Button icon="shared/big-text" testId="roster-supports" onPress={() => (open.value = 'supports')}>
            {t`Supports`}
          </Button>
        )}
        <Button icon="menu/plus" class="bright" testId="roster-add" onPress={() => (open.value = 'names')}>
          {t`Add names`}
        </Button>
      </div>
      {rosterProblem.value && <Notice>{shown(STORAGE_PROBLEMS[rosterProblem.value])}</Notice>}
      {count === 0 && (
        <div class="roster-empty stack">
          <Sprite name="shared/mimi-cheer" class="" />
          <p class="prose">
            {t`Paste your class list, and every child gets a card, a cat and a picture password.`}
          </p>
        </div>
      )}
      <Lookalikes />
      <ul class="roster-list">
        {players.map((player) => (
          <li key={player.id}>
            <Button icon={player} testId="roster-player" onPress={() => (open.value = { id: player.id })}>
              <bdi>{names.get(player.id)}</bdi>
              <span class="prose quiet">{shown(summary({ grade: player.grade, ...player.teacher }))}</span>
              <SupportsInUse player={player} />
            </Button>
          </li>
        ))}
      </ul>
      <MissingVoices />
      <RosterExtras onShowPasswords={() => (open.value = 'passwords')} />
      {open.value === 'names' && <AddNamesDialog players={players} onClose={close} />}
      {open.value === 'everyone' && <EveryoneDialog onClose={close} />}
      {open.value === 'supports' && <SupportsDialog players={players} onClose={close} />}
      {child && <ChildDialog player={child} title={names.get(child.id) ?? ''} onClose={close} />}
    </>
  );
}
