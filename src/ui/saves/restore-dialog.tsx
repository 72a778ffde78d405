import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { showRestored } from '../../app/players';
import {
  previewRestore,
  restore,
  type ChildPlan,
  type OpenedFile,
  type RestoreChoices,
  type RestorePlan,
} from '../../app/restore';
import { catSprite } from '../../content/cats';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Notice } from '../kit/notice';
import { Sprite } from '../kit/sprite';
import { Toggle } from '../kit/toggle';
import {
  describeChild,
  describeDeletedPacks,
  describeFiles,
  joiningWarning,
  REFUSALS,
} from './restore-wording';
import { SameNames } from './same-names';

function ChildLine({ plan }: { plan: ChildPlan }) {
  return (
    <li class="save-line" data-testid="restore-line">
      <Sprite name={catSprite(plan.player.cat)} />
      <p>
        <bdi>{plan.player.name}</bdi>
        {describeChild(plan).map((line) => (
          <span key={line} class="prose">
            {line}
          </span>
        ))}
      </p>
    </li>
  );
}

interface Props {
  files: readonly OpenedFile[];
  onCancel(): void;
  onDone(): void;
}

export function RestoreDialog({ files, onCancel, onDone }: Props) {
  const choices = useSignal<RestoreChoices>({ preferBackup: false, sameNames: [] });
  const preview = useSignal<{ plan: RestorePlan; of: RestoreChoices } | null>(null);
  const problem = useSignal('');
  const working = useSignal(false);
  const choose = (changes: Partial<RestoreChoices>) => (choices.value = { ...choices.value, ...changes });

  useEffect(() => {
    const of = choices.value;
    void previewRestore(files, of).then((plan) => {
      if (of !== choices.value) return;
      const refusal = typeof plan === 'string' ? plan : plan.tooMany && 'too-many';
      problem.value = refusal ? `${REFUSALS[refusal]} Nothing was changed.` : '';
      if (typeof plan !== 'string') preview.value = { plan, of };
    });
  }, [files, choices.value]);

  const confirm = async () => {
    working.value = true;
    const refusal = await restore(files, choices.value);
    if (refusal) problem.value = `Nothing was restored. ${REFUSALS[refusal]}`;
    else await showRestored().then(onDone);
    working.value = false;
  };

  const plan = preview.value?.plan;
  const { children = [], namesakes = [], tooMany = false } = plan ?? {};
  const { preferBackup, sameNames, leaveDeletedPacks = false } = choices.value;
  const warning = plan && joiningWarning(plan, sameNames);
  const contested = children.flatMap(({ saves }) => saves).filter(({ shelved }) => shelved.length > 0);
  const ready = preview.value?.of === choices.value && !tooMany && !working.value;
  const actions = (
    <>
      {warning && <Notice>{warning}</Notice>}
      <Button
        icon="menu/restore"
        class="bright"
        disabled={!ready}
        testId="confirm-restore"
        onPress={() => void confirm()}
      >
        {files.length > 1 ? 'Merge' : 'Restore'}
      </Button>
    </>
  );

  return (
    <Dialog
      title={files.length > 1 ? 'Merge these?' : 'Restore this?'}
      icon="menu/restore"
      class="wide restore-dialog"
      onClose={onCancel}
      actions={actions}
    >
      {problem.value && <Notice>{problem.value}</Notice>}
      <p role="status">{preview.value && !tooMany && describeFiles(files, children)}</p>
      {plan && !tooMany && plan.deletedPacks.length > 0 && (
        <>
          <p class="prose" data-testid="deleted-packs">
            {describeDeletedPacks(plan, leaveDeletedPacks)}
          </p>
          <Toggle
            icon="classroom/trash"
            label="Leave deleted packs out"
            testId="leave-deleted-packs"
            on={leaveDeletedPacks}
            onChange={(on) => choose({ leaveDeletedPacks: on })}
          />
        </>
      )}
      {namesakes.length > 0 && (
        <SameNames
          namesakes={namesakes}
          chosen={sameNames}
          onChange={(keys) => choose({ sameNames: keys })}
        />
      )}
      <ul class="restore-list">
        {children.map((plan) => (
          <ChildLine key={plan.player.id} plan={plan} />
        ))}
      </ul>
      {(preferBackup || contested.some(({ kept }) => kept?.file === null)) && (
        <Toggle
          icon="menu/history"
          label="Use the backup’s game anyway"
          on={preferBackup}
          onChange={(on) => choose({ preferBackup: on })}
        />
      )}
      {contested.length > 0 && (
        <p class="prose quiet">
          A game that is not kept waits in the child’s Settings, under Backup, Earlier games.
        </p>
      )}
    </Dialog>
  );
}
