import { msg, plural } from '@lingui/core/macro';
import { SKILLS } from '../../../content/skills';
import { UNITS } from '../../../content/skills/units';
import { lastUnitOf, learnedBy } from '../../../rules/paper/standing';
import type { Skill } from '../../../rules/questions/skill';
import type { ChildReport } from '../../../rules/reports/child-report';
import type { Text } from '../../../rules/words/text';
import { Cat } from '../../kit/cat';
import { Sprite } from '../../kit/sprite';
import { DateInWords, Line, Say, Sheet } from './sheet';

const MOST_LISTED = 8;

/** The most that the record shows. */
function meritOf(report: ChildReport): [reason: Text, skills: readonly Skill[]] {
  const [unit, learned] = [lastUnitOf(report, UNITS), learnedBy(report, SKILLS)];
  const [name = '', count, right] = [unit?.name, learned.length, report.total.right];
  if (unit) return [msg`for learning every skill of the unit “${name}”`, unit.skills];
  if (count > 0)
    return [msg`for learning ${plural(count, { one: 'a new math skill', other: '# math skills' })}`, learned];
  if (right >= 10) return [msg`for working hard and solving ${right} math problems`, []];
  return [msg`for setting out on a math adventure`, []];
}

export function SkillList({ skills, icon }: { skills: readonly Skill[]; icon: string }) {
  return (
    <ul class="paper-skills">
      {skills.map(({ id, name }) => (
        <li key={id}>
          <Sprite name={icon} /> <Say text={name} />
        </li>
      ))}
    </ul>
  );
}

/** `words` are the teacher's own, and replace the reason. */
export function Certificate({ report, words, now }: { report: ChildReport; words: string; now: number }) {
  const { player } = report;
  const [reason, skills] = words ? [undefined, []] : meritOf(report);
  return (
    <Sheet kind="certificate" language={player.settings.language}>
      <div class="certificate-edge">
        <div class="certificate-frame">
          {[0, 1, 2, 3].map((corner) => (
            <Sprite key={corner} name="shared/star" />
          ))}
          <div class="certificate-cats">
            <Sprite name="shared/mimi-cheer" />
            <Sprite name="shared/medal" />
            <Cat look={player} silent />
          </div>
          <h2>
            <Say text={msg`Math Star`} />
          </h2>
          <p>
            <Say text={msg`This certificate is proudly given to`} />
          </p>
          <h3 class={player.name.length > 16 ? 'paper-long' : undefined}>
            <bdi>{player.name}</bdi>
          </h3>
          <p data-testid="certificate-reason">{reason ? <Say text={reason} /> : <bdi>{words}</bdi>}</p>
          <SkillList skills={skills.slice(0, MOST_LISTED)} icon="shared/star" />
          <footer>
            <Line label={msg`Date`}>
              <DateInWords at={now} />
            </Line>
            <Line label={msg`Teacher`} />
          </footer>
        </div>
      </div>
    </Sheet>
  );
}
