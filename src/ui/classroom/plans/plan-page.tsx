import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { newId } from '../../../app/plans/plans';
import { readClass } from '../../../app/reports/reports';
import { addWork, removeWork } from '../../../rules/plans/changes';
import { Standing } from '../../../rules/plans/following';
import { piecesOf, workIn, type Piece, type Work } from '../../../rules/plans/plan';
import { Button } from '../../kit/button';
import { Cat, EmblemIcon } from '../../kit/cat';
import { Options } from '../../kit/options';
import { Sprite } from '../../kit/sprite';
import { useDraft } from '../drafts';
import { usePlanChange } from './changing';
import { GroupDialog } from './group-dialog';
import { LocksCard } from './locks-card';
import { NewYearDialog } from './new-year';
import { allOwners, plans, type Owner } from './owners';
import './plan.css';
import { SendDialog } from './send-dialog';
import { WorkEditor } from './work-editor';
import { WorkList } from './work-list';
import { YearDialog } from './year-dialog';

type Overlay =
  | { is: 'new-group' | 'group' | 'year' | 'new-year' }
  | { is: 'editor'; piece?: Piece }
  | { is: 'send'; pieces: Piece[] };

const sizeOf = ({ id }: Owner) => piecesOf(plans.value, id).length;

/** By player. Where the answers cannot be read, the plans show without their progress. */
function useStandings() {
  const standings = useSignal(new Map<string, Standing>());
  useEffect(() => {
    readClass().then(
      ({ records }) =>
        (standings.value = new Map(
          records.map(({ player, answers }) => [player.id, new Standing(player.goals, answers)]),
        )),
      () => {},
    );
  }, []);
  return standings.value;
}

interface PickerProps {
  owners: readonly Owner[];
  owner: Owner;
  onChoose(id: string): void;
  onNewGroup(): void;
}

function OwnerPicker({ owners, owner, onChoose, onNewGroup }: PickerProps) {
  const children = owners.filter(({ kind }) => kind === 'child');
  const listed = owners.filter(
    (one) => one.kind !== 'child' && (one.kind !== 'saved' || one === owner || sizeOf(one) > 0),
  );
  return (
    <div class="plan-owners">
      <Options
        legend={t`Whose plan?`}
        unlabeled
        options={listed.map(({ id, kind, name, icon }) => ({
          value: id,
          testId: `plan-of-${kind}`,
          content: (
            <>
              <EmblemIcon of={icon} />
              <bdi>{name}</bdi>
            </>
          ),
        }))}
        chosen={owner.id}
        onChoose={onChoose}
      />
      {children.length > 0 && (
        <>
          <select
            class="corner-field"
            aria-label={t`One child…`}
            data-testid="plan-of-child"
            value={owner.kind === 'child' ? owner.id : ''}
            onChange={({ currentTarget }) => onChoose(currentTarget.value)}
          >
            <option value="" disabled>{t`One child…`}</option>
            {children.map((child) => (
              <option key={child.id} value={child.id}>
                {sizeOf(child) > 0 ? `${child.name} (${sizeOf(child)})` : child.name}
              </option>
            ))}
          </select>
          <Button icon="menu/plus" testId="new-group" onPress={onNewGroup}>{t`New group`}</Button>
        </>
      )}
    </div>
  );
}

function aboutPlan({ kind, children: { length: count } }: Owner): string {
  return {
    class: t`Children tap Today and go through this work in order. They need no code.`,
    group: t`For ${plural(count, { one: '# child', other: '# children' })}, before the class’s work.`,
    child: t`This comes before the work of the child’s group and class.`,
    saved: t`No child gets this work. Copy it into a plan when you need it.`,
  }[kind];
}

export function PlanPage() {
  const chosen = useDraft('whose plan', '');
  const overlay = useDraft<Overlay | null>('over the plan', null);
  const { change, notice, undo } = usePlanChange();
  const standings = useStandings();
  const heading = useRef<HTMLHeadingElement>(null);
  // The editor, or a piece that was removed, takes the focus away with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [overlay.value, plans.value]);
  const owners = allOwners();
  const owner = owners.find(({ id }) => id === chosen.value) ?? owners[0];
  if (!owner) return null;

  const [over, pieces] = [overlay.value, piecesOf(plans.value, owner.id)];
  const show = (next: Overlay | null) => () => (overlay.value = next);
  const close = show(null);
  if (over?.is === 'editor') {
    const { piece } = over;
    const save = (work: Work) => {
      close();
      void change((stored) =>
        piece ? { work: { [piece.id]: work } } : addWork(stored, owner.id, { [newId()]: work }),
      );
    };
    return <WorkEditor owner={owner} before={piece && workIn(piece)} onSave={save} onBack={close} />;
  }

  const shared = { change, onClose: close };
  return (
    <>
      <OwnerPicker
        owners={owners}
        owner={owner}
        onChoose={(id) => (chosen.value = id)}
        onNewGroup={show({ is: 'new-group' })}
      />
      {notice}
      <section class="corner-card stack" data-testid="plan">
        <header class="plan-head">
          <div>
            <h2 ref={heading} tabIndex={-1}>
              <EmblemIcon of={owner.icon} /> <bdi>{owner.name}</bdi>
            </h2>
            <p class="prose quiet">{aboutPlan(owner)}</p>
          </div>
          {owner.kind === 'group' && (
            <Button
              icon="menu/pencil"
              testId="edit-group"
              onPress={show({ is: 'group' })}
            >{t`Change the group`}</Button>
          )}
        </header>
        {owner.kind === 'group' && (
          <ul class="plan-members prose">
            {owner.children.map((child) => (
              <li key={child.id}>
                <Cat look={child} silent /> <bdi>{child.name}</bdi>
              </li>
            ))}
          </ul>
        )}
        <div class="plan-actions">
          {pieces.length === 0 && <Sprite name="shared/mimi" class="plan-mimi" />}
          <Button
            icon="shared/signpost"
            class={pieces.length === 0 && owner.kind === 'class' ? 'bright' : ''}
            testId="ready-made-year"
            onPress={show({ is: 'year' })}
          >
            {t`Ready-made year`}
          </Button>
          <Button
            icon="menu/plus"
            class={pieces.length > 0 || owner.kind !== 'class' ? 'bright' : ''}
            testId="add-work"
            onPress={show({ is: 'editor' })}
          >
            {t`Add work`}
          </Button>
        </div>
        {pieces.length > 0 && (
          <WorkList
            pieces={pieces}
            standings={owner.children.flatMap(({ id }) => standings.get(id) ?? [])}
            change={change}
            onEdit={(piece) => (overlay.value = { is: 'editor', piece })}
            onSend={(piece) => (overlay.value = { is: 'send', pieces: [piece] })}
          />
        )}
        {pieces.length > 1 && (
          <div class="plan-tools">
            <Button
              icon="menu/share"
              testId="send-plan"
              onPress={show({ is: 'send', pieces })}
            >{t`Copy, move or save all`}</Button>
            <Button
              icon="classroom/trash"
              testId="clear-plan"
              onPress={() => void change(() => removeWork(pieces), t`The work is removed.`)}
            >
              {t`Remove all`}
            </Button>
          </div>
        )}
      </section>
      {owner.kind !== 'saved' && <LocksCard owner={owner} change={change} />}
      <footer class="plan-head">
        <p class="prose quiet">{t`Changes are saved at once. The other tablets get them with the next hand-out or class file.`}</p>
        {owner.kind === 'class' && (
          <Button
            icon="shared/sprout"
            testId="new-year"
            onPress={show({ is: 'new-year' })}
          >{t`New year`}</Button>
        )}
      </footer>
      {undo}
      {(over?.is === 'group' || over?.is === 'new-group') && (
        <GroupDialog
          group={over.is === 'group' ? owner : undefined}
          inClass={owner.class ?? owners[0]?.id ?? ''}
          onSaved={(id) => (chosen.value = id)}
          {...shared}
        />
      )}
      {over?.is === 'year' && <YearDialog owner={owner} {...shared} />}
      {over?.is === 'send' && (
        <SendDialog pieces={over.pieces} owners={owners.filter((other) => other !== owner)} {...shared} />
      )}
      {over?.is === 'new-year' && <NewYearDialog owner={owner} onClose={close} />}
    </>
  );
}
