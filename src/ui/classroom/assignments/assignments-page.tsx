import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { fitsInCode } from '../../../rules/codes/codes';
import { TARGETS } from '../../../rules/codes/frozen-lists';
import type { Assignment } from '../../../rules/goals/assignment';
import { skillOf, type Topic } from '../../../rules/shrines/topic';
import { skillNames } from '../../goals/wording';
import { Button } from '../../kit/button';
import { Options } from '../../kit/options';
import { useDraft } from '../drafts';
import './assignments.css';
import { Board } from './board';
import { finished, LevelAndPace } from './level-and-pace';
import { ShrinePicker } from './shrine-picker';
import { SkillPicker } from './skill-picker';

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
          <LevelAndPace work={work} onChange={change} />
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
