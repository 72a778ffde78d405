import { msg, t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { shown } from '../../../app/language/words';
import { fitsInCode } from '../../../rules/codes/codes';
import { LEVEL_CHOICES, PACE_CHOICES, TABLES, TARGETS } from '../../../rules/codes/frozen-lists';
import { TIMES_TABLES, type Assignment } from '../../../rules/goals/assignment';
import { skillOf, type Topic } from '../../../rules/shrines/topic';
import { PACE_NAMES, skillNames } from '../../goals/wording';
import { Button } from '../../kit/button';
import { Options } from '../../kit/options';
import { useDraft } from '../drafts';
import './assignments.css';
import { Board } from './board';
import { ShrinePicker } from './shrine-picker';
import { SkillPicker } from './skill-picker';

const LEVEL_NAMES = { 1: msg`1 Easy`, 2: msg`2 Medium`, 3: msg`3 Hard` };
const levels = () =>
  LEVEL_CHOICES.map((value) => ({
    value,
    testId: `level-${value ?? 'adaptive'}`,
    content: value ? shown(LEVEL_NAMES[value]) : t`Adaptive`,
  }));
const paces = () =>
  PACE_CHOICES.map((value) => ({
    value,
    testId: `pace-${value ?? 'own'}`,
    content: value ? shown(PACE_NAMES[value]) : t`Child’s own`,
  }));
const GOALS = TARGETS.map((value) => ({ value, testId: `target-${value}`, content: value }));

/** It outlasts the page, so that a look at the reports loses nothing. */
const draft = signal<Assignment>({ skills: [], tables: [], level: null, pace: null, target: 20 });

const kind = signal<'skills' | 'shrine'>('skills');
const shrine = signal<Topic>({ id: 'hop', from: 0 });
const kinds = () => [
  { value: 'skills' as const, testId: 'assign-kind-skills', content: t`Skills` },
  { value: 'shrine' as const, testId: 'assign-kind-shrine', content: t`A shrine` },
];

const change = (changes: Partial<Assignment>) => (draft.value = { ...draft.value, ...changes });

/** Picking no table means all of them. */
function finished(work: Assignment): Assignment {
  const tables = TABLES.filter((table) => work.tables.length === 0 || work.tables.includes(table));
  return { ...work, tables: work.skills.includes(TIMES_TABLES) ? tables : [] };
}

const whyNoCode = ({ skills }: Assignment) =>
  skills.length === 0
    ? t`Pick a skill to get a code for the board.`
    : t`That is too many skills for one code. Pick fewer, or pick whole units.`;

export function AssignmentsPage() {
  const showing = useDraft('showing the code', false);
  const work = draft.value;
  const inShrine = kind.value === 'shrine';
  const assignment = finished(
    inShrine ? { ...work, skills: [skillOf(shrine.value)], level: null, pace: null } : work,
  );
  const ready = fitsInCode(assignment);
  if (showing.value) return <Board assignment={assignment} onBack={() => (showing.value = false)} />;

  return (
    <>
      <Options
        legend={t`What to assign`}
        unlabeled
        options={kinds()}
        chosen={kind.value}
        onChoose={(chosen) => (kind.value = chosen)}
      />
      {inShrine ? (
        <ShrinePicker topic={shrine.value} onChange={(topic) => (shrine.value = topic)} />
      ) : (
        <>
          <SkillPicker work={work} onChange={change} />
          <div class="corner-cards assign-ways">
            <Options
              legend={t`Level`}
              options={levels()}
              chosen={work.level}
              onChoose={(level) => change({ level })}
            />
            <Options
              legend={t`Pace`}
              options={paces()}
              chosen={work.pace}
              onChoose={(pace) => change({ pace })}
            />
          </div>
        </>
      )}
      <Options
        legend={inShrine ? t`Goal: rooms solved` : t`Goal: right answers`}
        options={GOALS}
        chosen={work.target}
        onChoose={(target) => change({ target })}
      />
      <div class="assign-foot stays-in-view">
        <p class="prose" role="status">
          {ready ? skillNames(assignment).join(' · ') : whyNoCode(work)}
        </p>
        {!inShrine && work.skills.length > 0 && (
          <Button
            icon="classroom/trash"
            label={t`Clear the skills`}
            onPress={() => change({ skills: [], tables: [] })}
          />
        )}
        <Button
          icon="shared/ticket"
          class={ready ? 'bright' : ''}
          disabled={!ready}
          testId="show-code"
          onPress={() => (showing.value = true)}
        >{t`Show code`}</Button>
      </div>
    </>
  );
}
