import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { newId } from '../../../app/plans/plans';
import { copyWork, inTurn, moveWork } from '../../../rules/plans/changes';
import type { Piece, PlanChange, Plans } from '../../../rules/plans/plan';
import { Button } from '../../kit/button';
import { EmblemIcon } from '../../kit/cat';
import { Dialog } from '../../kit/dialog';
import { workName } from '../../plans/wording';
import { flipped, Tick } from '../assignments/skill-picker';
import type { Change } from './changing';
import type { Owner } from './owners';
import { toast } from '../../kit/toast';

interface Props {
  pieces: readonly Piece[];
  /** Every plan but theirs. */
  owners: readonly Owner[];
  change: Change;
  onClose(): void;
}

/** Copies work to other plans or to Saved work, or moves it to one. */
export function SendDialog({ pieces, owners, change, onClose }: Props) {
  const to = useSignal<readonly string[]>([]);
  const [first, second] = to.value;
  const send = async (verb: (plans: Plans) => PlanChange, done: string) => {
    onClose();
    if (await change(verb)) toast('menu/check', done);
  };
  const copy = (plans: Plans) => inTurn(...to.value.map((plan) => copyWork(plans, pieces, plan, newId)));
  const actions = (
    <>
      <Button
        icon="menu/next"
        disabled={!first || second !== undefined}
        testId="move-work"
        onPress={() => void send((plans) => moveWork(plans, pieces, first ?? ''), t`The work is moved.`)}
      >
        {t({ message: 'Move', context: 'work in a plan' })}
      </Button>
      <Button
        icon="menu/plus"
        class={first ? 'bright' : ''}
        disabled={!first}
        testId="copy-work"
        onPress={() => void send(copy, t`The work is copied.`)}
      >
        {t({ message: 'Copy', context: 'verb' })}
      </Button>
    </>
  );
  const title = pieces[0] && pieces.length === 1 ? workName(pieces[0]) : t`All this work`;
  return (
    <Dialog title={title} icon="menu/share" class="wide plan-dialog" onClose={onClose} actions={actions}>
      <fieldset class="options supports-children">
        <legend>{t`Where to?`}</legend>
        <div class="option-list">
          {owners.map(({ id, kind, name, icon }) => (
            <Tick
              key={id}
              on={to.value.includes(id)}
              testId={`send-to-${kind}`}
              onFlip={() => (to.value = flipped(to.value, id))}
            >
              <EmblemIcon of={icon} />
              <bdi>{name}</bdi>
            </Tick>
          ))}
        </div>
      </fieldset>
    </Dialog>
  );
}
