import { msg, t } from '@lingui/core/macro';
import { changePlayers, changeSupports } from '../../../app/classroom/roster';
import { shown } from '../../../app/language/words';
import { roster } from '../../../app/players/roster';
import { ADVENTURE } from '../../../games/adventure';
import type { Game } from '../../../games/game';
import { GAMES } from '../../../games/registry';
import { inTurn, setLock } from '../../../rules/plans/changes';
import { DAYS_WORK, LONG_WORK } from '../../../rules/plans/following';
import { groupOf, lockName, LOCKS, type Lock } from '../../../rules/plans/plan';
import type { Grade } from '../../../rules/questions/skill';
import { Options } from '../../kit/options';
import { Sprite } from '../../kit/sprite';
import { Card } from '../card';
import { CEILING_CHOICES, Field } from '../roster/fields';
import { useChange } from '../roster/use-change';
import type { Change } from './changing';
import { plans, players, type Owner } from './owners';

const LOCK_NAMES = {
  open: msg({ message: 'Open', context: 'a game, not locked' }),
  'after-work': msg`After today’s work`,
  shut: msg({ message: 'Closed', context: 'a game, locked' }),
};

const LOCKABLE: readonly Game[] = GAMES.filter((game: Game) => game.icon ?? game === ADVENTURE);

function Ceiling({ owner: { children, kind } }: { owner: Owner }) {
  const { make, notice } = useChange();
  const isAll = kind === 'class' && children.length === players.value.length;
  const now = new Set(children.map(({ teacher }) => teacher.ceiling));
  const value =
    now.size > 1
      ? undefined
      : children[0]
        ? children[0].teacher.ceiling
        : (roster.value?.settings.ceiling ?? null);
  const set = (ceiling: Grade | null | undefined) =>
    make(() =>
      isAll
        ? changePlayers(null, { ceiling })
        : changeSupports(
            children.map(({ id }) => id),
            { ceiling },
          ),
    );
  return (
    <div class="plan-fields">
      <Field
        label={t`Highest grade`}
        choices={
          value === undefined ? [[undefined, msg`Leave as it is`], ...CEILING_CHOICES] : CEILING_CHOICES
        }
        value={value}
        testId="plan-ceiling"
        onChange={set}
      />
      <p class="prose quiet">{t`The game’s own choice of topics stays within it. Work that you set may go higher.`}</p>
      {notice}
    </div>
  );
}

export function LocksCard({ owner, change }: { owner: Owner; change: Change }) {
  const group = owner.kind === 'child' && owner.children[0] && groupOf(plans.value, owner.children[0]);
  const lockIn = (ids: readonly unknown[], game: string) =>
    ids.map((plan) => plans.value.lock[lockName(String(plan), game)]).find(Boolean) ?? 'open';
  const wider = owner.kind === 'class' ? [] : [group, owner.class];
  const row = (id: string, name: string, icon: string, games: readonly Game[]) => {
    const [now, mixed] = new Set(games.map((game) => lockIn([owner.id, ...wider], game.id)));
    // What matches the wider plan is left to it, and so follows when that changes.
    const set = (lock: Lock) =>
      inTurn(
        ...games.map((game) => setLock(owner.id, game.id, lockIn(wider, game.id) === lock ? null : lock)),
      );
    return (
      <div key={id} class="plan-lock">
        <p aria-hidden="true">
          <Sprite name={icon} /> {name}
        </p>
        <Options
          legend={name}
          unlabeled
          options={LOCKS.map((value) => ({
            value,
            testId: `lock-${id}-${value}`,
            content: shown(LOCK_NAMES[value]),
          }))}
          chosen={mixed ? undefined : now}
          onChoose={(lock) => void change(() => set(lock))}
        />
      </div>
    );
  };
  return (
    <Card icon="shared/lock" title={t`Other games`}>
      <p class="prose quiet">
        {t`Today’s work is one piece of the plan. Where its goal is over ${LONG_WORK}, or no piece is due, it is ${DAYS_WORK} right answers. A code never opens a game.`}
      </p>
      {row('all', t`All games`, 'menu/play', LOCKABLE)}
      <details class="plan-each">
        <summary data-testid="locks-each">{t`Game by game`}</summary>
        {LOCKABLE.map((game) => row(game.id, shown(game.name), game.icon ?? 'menu/map', [game]))}
      </details>
      <Ceiling owner={owner} />
    </Card>
  );
}
