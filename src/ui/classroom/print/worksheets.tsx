import { msg, t } from '@lingui/core/macro';
import { namesApart } from '../../../app/classroom/names';
import { shown } from '../../../app/language/words';
import { roster } from '../../../app/players/roster';
import { unitOf } from '../../../content/skills/units';
import type { Worksheet } from '../../../rules/paper/worksheet';
import type { Player } from '../../../rules/players/player';
import { standardsAt } from '../../../rules/questions/skill';
import type { LanguageId } from '../../../rules/words/language';
import type { Text } from '../../../rules/words/text';
import { Cat } from '../../kit/cat';
import { Sprite } from '../../kit/sprite';
import { useWords } from '../../kit/use-words';
import { Answers, Problems, WorkedExample } from './problem';
import { Body, Line, Say, Sheet } from './sheet';

export interface NumberedSheet extends Worksheet {
  /** It stands on the sheet and on its key. */
  code: string;
  scale: number;
}

export interface Copy {
  sheet: NumberedSheet;
  language: LanguageId;
  /** Without one, the child writes their name. */
  player?: Player;
}

const GAME = msg`Mimi vs. Math`;
const sheetName = ({ code }: NumberedSheet) => msg`Worksheet ${code}`;

function titleOf({ skills: [first, ...others] }: Worksheet): Text {
  const unit = first && unitOf(first.id);
  if (first && others.length === 0) return first.name;
  return unit && others.every((skill) => unit.skills.includes(skill)) ? unit.name : msg`Math practice`;
}

function directionsFor({ questions }: Worksheet): Text {
  const circled = questions.filter(({ input }) => input.kind === 'choice').length;
  if (circled === 0) return msg`Write each answer in its box.`;
  return circled === questions.length
    ? msg`Circle the letter of each answer.`
    : msg`Write each answer in its box, or circle its letter.`;
}

function standardsOn({ skills, questions }: Worksheet): string {
  const codes = skills.flatMap((skill) =>
    questions.flatMap((question) => (question.skill === skill.id ? standardsAt(skill, question.level) : [])),
  );
  return [...new Set(codes)].join(', ');
}

function Head({ sheet, player }: Copy) {
  const title = useWords().shown(titleOf(sheet));
  return (
    <header class="paper-head">
      {player ? <Cat look={player} silent /> : <Sprite name="shared/mimi" />}
      <div>
        <h2 class={title.length > 25 ? 'paper-long' : undefined}>{title}</h2>
        <p>
          <Say text={directionsFor(sheet)} />
        </p>
      </div>
      <div>
        <Line label={msg`Name`}>{player && <bdi>{player.name}</bdi>}</Line>
        <Line label={msg`Date`} />
      </div>
    </header>
  );
}

export function WorksheetPage(copy: Copy) {
  const { sheet, language } = copy;
  const { example, questions, scale } = sheet;
  return (
    <Sheet kind="worksheet" language={language}>
      <Head {...copy} />
      <Body scale={scale}>
        {example && <WorkedExample question={example} scale={scale} />}
        <Problems questions={questions} scale={scale} />
      </Body>
      <footer class="paper-foot">
        <Say text={GAME} />
        <span>{standardsOn(sheet)}</span>
        <Say text={sheetName(sheet)} />
      </footer>
    </Sheet>
  );
}

/** In the teacher's language. It runs on over as many pages as it needs. */
export function AnswerKey({ copies }: { copies: readonly Copy[] }) {
  const names = namesApart(roster.value?.players ?? []);
  return (
    <Sheet kind="answer-key">
      <header class="paper-head">
        <Sprite name="menu/apple" />
        <div>
          <h2>{t`Answer key`}</h2>
          <p>{t`An equal amount is right too, unless the question asks for a certain form.`}</p>
        </div>
      </header>
      {[...new Set(copies.map(({ sheet }) => sheet))].map((sheet) => {
        const [{ player } = {}, ...others] = copies.filter((copy) => copy.sheet === sheet);
        return (
          <section key={sheet.code}>
            <h3>
              {shown(sheetName(sheet))}
              {player && others.length === 0 && [' · ', <bdi key="name">{names.get(player.id)}</bdi>]}
            </h3>
            <p>{sheet.skills.map(({ name }) => shown(name)).join(' · ')}</p>
            <Answers questions={sheet.questions} />
          </section>
        );
      })}
    </Sheet>
  );
}
