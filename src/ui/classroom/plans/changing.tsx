import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { changePlans } from '../../../app/plans/plans';
import { undoOf } from '../../../rules/plans/changes';
import type { PlanChange, Plans } from '../../../rules/plans/plan';
import { shown } from '../../../app/language/words';
import { Button } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { REFUSALS } from '../../saves/problems';

/** Resolves to whether it was stored. With `undoable`, those words show beside Undo until the next change. */
export type Change = (verb: (plans: Plans) => PlanChange, undoable?: string) => Promise<boolean>;

export function usePlanChange() {
  const problem = useSignal('');
  const last = useSignal<{ words: string; undo: PlanChange } | null>(null);
  const change: Change = async (verb, words) => {
    let undo: PlanChange = {};
    const refusal = await changePlans((plans) => {
      const made = verb(plans);
      undo = undoOf(plans, made);
      return made;
    });
    problem.value = refusal ? shown(REFUSALS[refusal]) : '';
    last.value = words && !refusal ? { words, undo } : null;
    return !refusal;
  };
  const done = last.value;
  return {
    change,
    notice: problem.value && <Notice>{problem.value}</Notice>,
    undo: (
      <div class="plan-undo stays-in-view" role="status">
        {done && (
          <>
            <p class="prose">{done.words}</p>
            <Button icon="menu/history" testId="plan-undo" onPress={() => void change(() => done.undo)}>
              {t`Undo`}
            </Button>
            <Button
              icon="menu/close"
              label={t`Close`}
              testId="close-undo"
              onPress={() => (last.value = null)}
            />
          </>
        )}
      </div>
    ),
  };
}
