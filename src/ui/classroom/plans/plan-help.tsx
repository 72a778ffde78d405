import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useContext } from 'preact/hooks';
import { shown } from '../../../app/language/words';
import { planHelp, type Help } from '../../../app/plans/help';
import type { Player } from '../../../rules/players/player';
import { Button } from '../../kit/button';
import { InSample } from '../reports/parts';
import { useChange } from '../roster/use-change';

/** In the report, under the children who need help with `skill`. */
export function PlanHelp({ skill, players }: { skill: string; players: readonly Player[] }) {
  const [planned, inSample] = [useSignal<readonly Help[]>([]), useContext(InSample)];
  const { make, notice } = useChange();
  const press = async () => {
    const { helps, refusal } = await planHelp(skill, players);
    if (!refusal) planned.value = helps;
    return refusal;
  };
  const helps = planned.value.filter((help) => help.steps.at(-1)?.id === skill);
  return (
    <div class="plan-help">
      <Button
        icon={helps.length > 0 ? 'menu/check' : 'shared/signpost'}
        disabled={inSample}
        testId="plan-help"
        onPress={() => make(press)}
      >
        {helps.length > 0 ? t`It is first in their plans` : t`Give them work on this`}
      </Button>
      {notice}
      <div class="prose quiet" role="status" data-testid="help-planned">
        {helps.map(({ player, steps }) => (
          <p key={player.id}>
            <bdi>{player.name}</bdi>: {steps.map(({ name }) => shown(name)).join(' › ')}
          </p>
        ))}
      </div>
    </div>
  );
}
