import { msg, t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { shown } from '../../../app/language/words';
import { TARGETS } from '../../../rules/codes/frozen-lists';
import { findById } from '../../../rules/collections';
import { assignedShrine, TIMES_TABLES } from '../../../rules/goals/assignment';
import { workIn, type Work } from '../../../rules/plans/plan';
import { someWork } from '../../../rules/plans/work';
import { skillOf } from '../../../rules/shrines/topic';
import { Button } from '../../kit/button';
import { useBack, useFocus } from '../../kit/hooks';
import { Options } from '../../kit/options';
import { Sprite } from '../../kit/sprite';
import { gameWork, WORK_KINDS } from '../../plans/kinds';
import { gameWorkName, kindOf, taskOf, workName } from '../../plans/wording';
import { finished, LevelAndPace } from '../assignments/level-and-pace';
import { ShrinePicker } from '../assignments/shrine-picker';
import { classGrade, SkillPicker, Tables } from '../assignments/skill-picker';
import { useDraft } from '../drafts';
import { DayField } from './day-field';
import type { Owner } from './owners';

export const WAY_NAMES = { number: msg`Typed`, best: msg`Hands-on` };

const ways = () =>
  ([undefined, 'number', 'best'] as const).map((value) => ({
    value,
    testId: `way-${value ?? 'own'}`,
    content: value ? shown(WAY_NAMES[value]) : t`Child’s own`,
  }));

/** Each kind of work, as it starts. */
const kindsFor = ({ children }: Owner) => [
  { id: 'skills', name: msg`A unit or skills`, icon: 'shared/backpack', work: someWork([], 20) },
  {
    id: 'tables',
    name: msg`Times tables`,
    icon: 'shared/keypad',
    work: { ...someWork([TIMES_TABLES], 20), tables: [] },
  },
  {
    id: 'shrine',
    name: msg`A shrine`,
    icon: 'shared/shrine',
    work: someWork([skillOf({ id: 'hop', from: 0 })], 5),
  },
  ...WORK_KINDS.map((kind) => ({ ...kind, work: gameWork(kind, kind.firstTopic(classGrade(children))) })),
];

interface Props {
  owner: Owner;
  /** Without it, the work is new. */
  before?: Work;
  onSave(work: Work): void;
  onBack(): void;
}

export function WorkEditor({ owner, before, onSave, onBack }: Props) {
  const draft = useDraft('planned work', before ?? someWork([], 20));
  const chosen = useDraft('kind of work', 'skills');
  const heading = useFocus<HTMLHeadingElement>();
  useEffect(() => heading.current?.scrollIntoView({ block: 'center' }), []);
  useBack(onBack);

  const work = draft.value;
  const change = (changes: Partial<Work>) => (draft.value = { ...draft.value, ...changes });
  const [kinds, game, shrine, { name }] = [kindsFor(owner), kindOf(work), assignedShrine(work), owner];
  const ready = work.game ? gameWorkName(work) !== undefined : work.skills.length > 0;
  const targets = [...new Set([...(game?.targets ?? TARGETS), before?.target ?? work.target])].sort(
    (a, b) => a - b,
  );
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>{t`Work for: ${name}`}</h2>
      {!before && (
        <Options
          legend={t`What to assign`}
          unlabeled
          class="plan-kinds"
          options={kinds.map((kind) => ({
            value: kind.id,
            testId: `work-kind-${kind.id}`,
            content: (
              <>
                <Sprite name={kind.icon} />
                {shown(kind.name)}
              </>
            ),
          }))}
          chosen={chosen.value}
          onChoose={(id) => {
            chosen.value = id;
            draft.value = { ...findById(kinds, id).work, from: work.from };
          }}
        />
      )}
      {work.game ? (
        game && (
          <game.Picker
            topic={work.game.topic}
            onChange={(topic) => change({ ...gameWork(game, topic), target: work.target, from: work.from })}
          />
        )
      ) : shrine ? (
        <ShrinePicker topic={shrine} onChange={(topic) => change({ skills: [skillOf(topic)] })} />
      ) : (
        <>
          {chosen.value === 'tables' ? (
            <Tables work={work} onChange={change} />
          ) : (
            <SkillPicker work={work} onChange={change} hint={t`Pick a whole unit, or any skills.`} />
          )}
          <LevelAndPace work={work} onChange={change} />
          <Options
            legend={t`Answers`}
            class="assign-ways"
            options={ways()}
            chosen={work.way}
            onChoose={(way) => change({ way })}
          />
        </>
      )}
      {targets.length > 1 && (
        <Options
          legend={game ? t`Goal` : shrine ? t`Goal: rooms solved` : t`Goal: right answers`}
          options={targets.map((value) => ({ value, testId: `target-${value}`, content: value }))}
          chosen={work.target}
          onChoose={(target) => change({ target })}
        />
      )}
      <div class="plan-fields">
        <DayField
          label={t`First day, if it should wait`}
          day={work.from}
          onChange={(from) => change({ from })}
        />
      </div>
      <div class="assign-foot stays-in-view">
        <p class="prose" role="status">
          {ready ? `${workName(finished(work))} · ${taskOf(work)}` : t`Pick the work first.`}
        </p>
        <Button icon="menu/back" testId="cancel-work" onPress={onBack}>{t`Cancel`}</Button>
        <Button
          icon="menu/check"
          class={ready ? 'bright' : ''}
          disabled={!ready}
          testId="save-work"
          onPress={() => onSave(workIn(finished(work)))}
        >{t`Save`}</Button>
      </div>
    </>
  );
}
