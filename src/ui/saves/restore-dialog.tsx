import { useSignal } from '@preact/signals';
import { restore, showRestored, type RestorePlan } from '../../app/backups';
import { catSprite } from '../../content/cats';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Notice } from '../kit/notice';
import { Sprite } from '../kit/sprite';
import { Toggle } from '../kit/toggle';
import { counted } from '../wording';
import { STORAGE_PROBLEMS } from './problems';

function describe({ isNew, newAnswers, saves }: RestorePlan, preferBackup: boolean): string {
  const has = (standing: string) => saves.some((entry) => entry.standing === standing);
  const answers = counted(newAnswers.length, 'answer');
  if (isNew) return `New on this device, with ${answers}${saves.length > 0 ? ' and a saved game' : ''}.`;

  const added = newAnswers.length > 0 ? `${answers} will be added.` : 'No new answers.';
  if (has('earlier') && !preferBackup) return `${added} The game on this device is later, so it stays.`;
  if (has('earlier') || has('later')) return `${added} The backup’s game replaces the one here.`;
  return has('new') ? `${added} The saved game comes back.` : added;
}

interface Props {
  plans: readonly RestorePlan[];
  onCancel(): void;
  onDone(): void;
}

export function RestoreDialog({ plans, onCancel, onDone }: Props) {
  const preferBackup = useSignal(false);
  const problem = useSignal('');
  const working = useSignal(false);
  const standings = plans.flatMap(({ saves }) => saves.map(({ standing }) => standing));

  const confirm = async () => {
    working.value = true;
    const failure = await restore(plans, preferBackup.value);
    if (failure) problem.value = `Nothing was restored. ${STORAGE_PROBLEMS[failure]}`;
    else await showRestored().then(onDone);
    working.value = false;
  };
  const action = (
    <Button
      icon="menu/restore"
      main
      disabled={working.value}
      testId="confirm-restore"
      onPress={() => void confirm()}
    >
      Restore
    </Button>
  );

  return (
    <Dialog title="Restore this?" icon="menu/restore" onClose={onCancel} actions={action}>
      <ul class="stack">
        {plans.map((plan) => (
          <li class="save-line" key={plan.child.player.id}>
            <Sprite name={catSprite(plan.child.player.cat)} />
            <p>
              <bdi>{plan.child.player.name}</bdi>
              <span class="prose">{describe(plan, preferBackup.value)}</span>
            </p>
          </li>
        ))}
      </ul>
      {standings.includes('earlier') && (
        <Toggle
          icon="menu/history"
          label="Use the backup’s game anyway"
          on={preferBackup.value}
          onChange={(on) => (preferBackup.value = on)}
        />
      )}
      {(standings.includes('earlier') || standings.includes('later')) && (
        <p class="prose quiet">The other game is kept under Settings, Backup, Earlier games.</p>
      )}
      {problem.value && <Notice>{problem.value}</Notice>}
    </Dialog>
  );
}
