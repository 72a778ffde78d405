import { msg, plural, t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { namesApart } from '../../../app/classroom/names';
import { teacherLanguage } from '../../../app/language/wanted';
import { shown } from '../../../app/language/words';
import { plans } from '../../../app/plans/keeper';
import { roster } from '../../../app/players/roster';
import { followersOf, groupsOf } from '../../../rules/plans/plan';
import { LEVELS } from '../../../rules/questions/question';
import { LANGUAGE_IDS, LANGUAGES } from '../../../rules/words/language';
import { Button } from '../../kit/button';
import { Options } from '../../kit/options';
import { Sprite } from '../../kit/sprite';
import { Toggle } from '../../kit/toggle';
import { LEVEL_NAMES } from '../assignments/level-and-pace';
import { SkillPicker } from '../assignments/skill-picker';
import { useDraft } from '../drafts';
import { Preview } from './preview';
import { FIRST_ORDER, type Order } from './printout';

const KINDS = {
  skills: {
    icon: 'menu/pencil',
    name: msg`Worksheets`,
    about: msg`Questions on the skills that you pick, with an answer key.`,
  },
  needs: {
    icon: 'menu/flag',
    name: msg`A worksheet for each child`,
    about: msg`Each child gets what they need most, at their level and in their language. You get the key.`,
  },
  cards: {
    icon: 'shared/ticket',
    name: msg`Sign-in cards`,
    about: msg`Each child’s cat and picture password, to cut out.`,
  },
  certificates: {
    icon: 'shared/medal',
    name: msg`Certificates`,
    about: msg`Each names the unit or the skills that the child has learned, unless you give your own reason.`,
  },
  notes: {
    icon: 'shared/talk',
    name: msg`Notes for home`,
    about: msg`One page in the child’s language: what is going well, what comes next, and questions to try together.`,
  },
};

const LONGEST_WORDS = 160;
const NO_NAMES = 'no names';

/** It outlasts the page, so that a look at the reports loses nothing. */
const draft = signal<Partial<Order> & { who?: string }>({});
const change = (changes: typeof draft.value) => (draft.value = { ...draft.value, ...changes });

function WorksheetOptions({ skills, tables, level, players, language }: Order) {
  return (
    <>
      {players.length === 0 && (
        <Options
          legend={t`Language`}
          options={LANGUAGE_IDS.map((id) => ({
            value: id,
            testId: `print-language-${id}`,
            content: <span lang={id}>{LANGUAGES[id].name}</span>,
          }))}
          chosen={language}
          onChoose={(language) => change({ language })}
        />
      )}
      <Options
        legend={t`Level`}
        class="assign-ways"
        options={[null, ...LEVELS].map((value) => ({
          value,
          testId: `print-level-${value ?? 'rising'}`,
          content: value ? shown(LEVEL_NAMES[value]) : t`Easy to hard`,
        }))}
        chosen={level}
        onChoose={(level) => change({ level })}
      />
      <SkillPicker work={{ skills, tables }} hint={t`Up to three skills share a page.`} onChange={change} />
    </>
  );
}

export function PrintPage() {
  const showing = useDraft('showing the pages', false);
  const everyone = roster.value?.players ?? [];
  const names = namesApart(everyone);
  const { kind = FIRST_ORDER.kind, who: picked = NO_NAMES } = draft.value;
  const groups = groupsOf(plans.value).map((group) => ({
    ...group,
    players: followersOf(plans.value, group.id, everyone),
  }));
  const wholeClass = { id: 'whole class', name: t`Whole class`, players: everyone };
  const audiences = [
    ...(kind === 'skills' ? [{ id: NO_NAMES, name: t`No names, to photocopy`, players: [] }] : []),
    wholeClass,
    ...groups.filter(({ players }) => players.length > 0),
    ...everyone.map((player) => ({ id: player.id, name: names.get(player.id), players: [player] })),
  ];
  const { id: who, players } = audiences.find(({ id }) => id === picked) ?? wholeClass;
  const order = { ...FIRST_ORDER, language: teacherLanguage.value, ...draft.value, players };
  const title = shown(KINDS[kind].name);
  if (showing.value) return <Preview order={order} title={title} onBack={() => (showing.value = false)} />;

  const count = order.skills.length;
  const missing =
    kind === 'skills'
      ? count === 0 && t`Pick a skill.`
      : players.length === 0 && t`Add your class under Roster first.`;
  return (
    <>
      <Options
        legend={t`What to print`}
        unlabeled
        class="print-kinds"
        options={Object.entries(KINDS).map(([value, { icon, name }]) => ({
          value: value as Order['kind'],
          testId: `print-${value}`,
          content: [<Sprite key={icon} name={icon} />, shown(name)],
        }))}
        chosen={kind}
        onChoose={(kind) => change({ kind, words: '' })}
      />
      <p class="prose">{shown(KINDS[kind].about)}</p>
      <div class="corner-cards print-fields">
        <label>
          {t`Who it is for`}
          <select
            class="corner-field"
            data-testid="print-who"
            value={who}
            onChange={({ currentTarget }) => change({ who: currentTarget.value })}
          >
            {audiences.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {(kind === 'skills' || kind === 'needs') && (
          <Toggle
            icon="shared/lightbulb"
            label={t`Start with a worked example`}
            testId="print-example"
            on={order.example}
            onChange={(example) => change({ example })}
          />
        )}
        {(kind === 'certificates' || kind === 'notes') && (
          <label>
            {t`Your own words, printed as you type them`}
            <input
              class="corner-field"
              maxLength={LONGEST_WORDS}
              data-testid="print-words"
              value={order.words}
              onInput={({ currentTarget }) => change({ words: currentTarget.value })}
            />
          </label>
        )}
      </div>
      {kind === 'skills' && <WorksheetOptions {...order} />}
      <div class="assign-foot stays-in-view">
        <p class="prose" role="status">
          {missing || (kind === 'skills' && t`${plural(count, { one: '# skill', other: '# skills' })}`)}
        </p>
        {kind === 'skills' && count > 0 && (
          <Button
            icon="classroom/trash"
            label={t`Clear the skills`}
            testId="clear-skills"
            onPress={() => change({ skills: [], tables: [] })}
          />
        )}
        <Button
          icon="classroom/printer"
          class={missing ? '' : 'bright'}
          disabled={Boolean(missing)}
          testId="see-pages"
          onPress={() => (showing.value = true)}
        >{t`See the pages`}</Button>
      </div>
    </>
  );
}
