import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { shown } from '../../../app/language/words';
import { roster } from '../../../app/players/roster';
import { UNITS, unitsOf } from '../../../content/skills/units';
import { TABLES } from '../../../rules/codes/frozen-lists';
import { TIMES_TABLES, type Assignment } from '../../../rules/goals/assignment';
import { findSkills } from '../../../rules/questions/find-skills';
import { gradeName } from '../../../rules/questions/grade-names';
import { GRADES, standardsOf, type Grade } from '../../../rules/questions/skill';
import { codesInShort } from '../../../rules/questions/standards';
import type { Unit } from '../../../rules/questions/unit';
import { GradeOptions } from '../../kit/grade-options';
import { OptionCard } from '../../kit/options';
import { useDraft } from '../drafts';

interface TickProps {
  on: boolean;
  testId: string;
  onFlip(): void;
  children: ComponentChildren;
}

export function Tick({ on, testId, onFlip, children }: TickProps) {
  return (
    <label class="option">
      <input type="checkbox" checked={on} data-testid={testId} onChange={onFlip} />
      <OptionCard chosen={on}>{children}</OptionCard>
    </label>
  );
}

export function flipped<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

type Picked = Pick<Assignment, 'skills' | 'tables'>;

interface Props {
  work: Picked;
  onChange(changes: Partial<Picked>): void;
}

const idsIn = (...units: Unit[]) => units.flatMap(({ skills }) => skills.map(({ id }) => id));

export function Tables({ work: { tables }, onChange }: Props) {
  return (
    <fieldset class="options assign-tables">
      <legend>
        {t`Which times tables?`} <span class="quiet">{t`(all, unless you pick some)`}</span>
      </legend>
      <div class="option-list">
        {TABLES.map((table) => (
          <Tick
            key={table}
            on={tables.includes(table)}
            testId={`table-${table}`}
            onFlip={() => onChange({ tables: flipped(tables, table) })}
          >
            {table}
          </Tick>
        ))}
      </div>
    </fieldset>
  );
}

/** A search may have left `unit` with only some of its skills, and then it cannot be picked whole. */
function UnitPicker({ unit, withGrade, work, onChange }: Props & { unit: Unit; withGrade: boolean }) {
  const { skills } = work;
  const own = idsIn(unit);
  const isWhole = UNITS.some((whole) => whole.id === unit.id && whole.skills.length === own.length);
  const allPicked = own.every((id) => skills.includes(id));
  const others = skills.filter((id) => !own.includes(id));
  return (
    <fieldset class="options assign-unit">
      <legend>
        {shown(unit.name)} {withGrade && <span class="quiet">{shown(gradeName(unit.grade))}</span>}
      </legend>
      <div class="option-list">
        {isWhole && (
          <Tick
            on={allPicked}
            testId={`unit-${unit.id}`}
            onFlip={() => onChange({ skills: allPicked ? others : [...others, ...own] })}
          >
            {t`Whole unit`}
          </Tick>
        )}
        {unit.skills.map((skill) => (
          <Tick
            key={skill.id}
            on={skills.includes(skill.id)}
            testId={`assign-${skill.id}`}
            onFlip={() => onChange({ skills: flipped(skills, skill.id) })}
          >
            {shown(skill.name)}
            <span class="prose quiet">{codesInShort(standardsOf(skill))}</span>
          </Tick>
        ))}
      </div>
      {own.includes(TIMES_TABLES) && skills.includes(TIMES_TABLES) && (
        <Tables work={work} onChange={onChange} />
      )}
    </fieldset>
  );
}

/** The grade that most of the children are in, or else grade 1. */
export function classGrade(players = roster.value?.players ?? []): Grade {
  const size = (grade: Grade) => players.filter((player) => player.grade === grade).length;
  return GRADES.reduce((most, grade) => (size(grade) > size(most) ? grade : most), 1);
}

export function SkillPicker({ work, onChange, hint }: Props & { hint?: string }) {
  const pickedIn = (grade: Grade) => idsIn(...unitsOf(grade)).filter((id) => work.skills.includes(id)).length;
  const grade = useDraft('assignment grade', GRADES.find(pickedIn) ?? classGrade());
  const query = useDraft('skill search', '');
  const searching = query.value.trim() !== '';
  const units = searching ? findSkills(UNITS, query.value, shown) : unitsOf(grade.value);
  const found = idsIn(...units).length;
  return (
    <>
      <div class="assign-finder">
        <GradeOptions
          chosen={searching ? undefined : grade.value}
          badge={(grade) => pickedIn(grade) > 0 && <span class="assign-count">{pickedIn(grade)}</span>}
          onChoose={(chosen) => {
            grade.value = chosen;
            query.value = '';
          }}
        />
        <label>
          {t`Search by word or standard`}
          <input
            type="search"
            class="corner-field"
            autocomplete="off"
            spellcheck={false}
            data-testid="skill-search"
            value={query.value}
            onInput={({ currentTarget }) => (query.value = currentTarget.value)}
          />
        </label>
      </div>
      <p class="prose quiet" role="status" data-testid="skills-found">
        {!searching
          ? (hint ?? t`A whole unit, or up to three skills, gives a short code.`)
          : found > 0
            ? t`Found ${plural(found, { one: '# skill', other: '# skills' })}.`
            : t`No skill matches. Try fewer words, or a standard such as 3.NF.`}
      </p>
      <div class="stack assign-skills">
        {units.map((unit) => (
          <UnitPicker key={unit.id} unit={unit} withGrade={searching} work={work} onChange={onChange} />
        ))}
      </div>
    </>
  );
}
