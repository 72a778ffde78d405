import { msg, plural } from '@lingui/core/macro';
import { SKILLS } from '../../../content/skills';
import { learnedBy } from '../../../rules/paper/standing';
import type { Question } from '../../../rules/questions/question';
import type { Skill } from '../../../rules/questions/skill';
import type { ChildReport } from '../../../rules/reports/child-report';
import { Cat } from '../../kit/cat';
import { QrCode } from '../../kit/qr-code';
import { Rich } from '../../kit/rich';
import { Sprite } from '../../kit/sprite';
import { gameAddress, worksOnlyHere } from '../setup/address';
import { SkillList } from './certificate';
import { Answers, Problems } from './problem';
import { Body, DateInWords, Line, Say, Sheet } from './sheet';

/** In ems, for its questions. */
export const ROOM_IN_A_NOTE = 21;
const MOST_LISTED = 3;

const TIPS = [
  msg`Ask “How did you work that out?”, whether the answer is right or not.`,
  msg`Let your child draw it, or act it out with coins, beans or buttons.`,
  msg`Five calm minutes are plenty. Mistakes are a part of learning.`,
];

interface Props {
  report: ChildReport;
  needs: readonly Skill[];
  questions: readonly Question[];
  /** The teacher's own. */
  words: string;
  now: number;
}

export function NoteForHome({ report, needs, questions, words, now }: Props) {
  const { player, total } = report;
  const [answers, days] = [total.right + total.wrong, report.days.length];
  const learned = learnedBy(report, SKILLS).filter((skill) => !needs.includes(skill));
  const lists = [
    { title: msg`Going well`, icon: 'shared/star', skills: learned.slice(0, MOST_LISTED) },
    { title: msg`What we are working on`, icon: 'shared/sprout', skills: needs },
  ].filter(({ skills }) => skills.length > 0);
  const parts = { name: <bdi>{player.name}</bdi> };
  return (
    <Sheet kind="home-note" language={player.settings.language}>
      <header class="paper-head">
        <Cat look={player} silent />
        <div>
          <h2>
            <Say text={msg`Math news from class`} />
          </h2>
          <p>
            <DateInWords at={now} />
          </p>
        </div>
        <Sprite name="shared/mimi-cheer" />
      </header>
      <p>
        <Rich text={msg`<b>To the family of <name/>:</b>`} parts={parts} />{' '}
        <Say text={msg`In class we practice math with a game called Mimi vs. Math.`} />{' '}
        {answers > 0 && days > 0 && (
          <Rich
            text={msg`<name/> has worked on ${plural(answers, { one: '# question', other: '# questions' })} in ${plural(days, { one: '# day', other: '# days' })} of play.`}
            parts={parts}
          />
        )}{' '}
        <bdi>{words}</bdi>
      </p>
      <div class="home-note-lists">
        {lists.map(({ title, icon, skills }) => (
          <section key={icon}>
            <h3>
              <Say text={title} />
            </h3>
            <SkillList skills={skills} icon={icon} />
          </section>
        ))}
      </div>
      <h3>
        <Say text={msg`Try it together`} />
      </h3>
      <ul class="home-note-tips">
        {TIPS.map((tip) => (
          <li key={tip.message}>
            <Say text={tip} />
          </li>
        ))}
      </ul>
      <Body scale={1}>
        <Problems questions={questions} scale={1} />
      </Body>
      {questions.length > 0 && (
        <div class="home-note-answers">
          <Say text={msg`Answers:`} /> <Answers questions={questions} />
        </div>
      )}
      <footer>
        {!worksOnlyHere() && <QrCode text={gameAddress()} label={gameAddress()} />}
        <p>
          <Say
            text={msg`The game is free. It has no ads and no accounts, and sends no answers over the internet.`}
          />{' '}
          {!worksOnlyHere() && (
            <Rich
              text={msg`You can play at home too: <link/>`}
              parts={{ link: <bdi>{gameAddress()}</bdi> }}
            />
          )}
        </p>
        <Line label={msg`Teacher`} />
      </footer>
    </Sheet>
  );
}
