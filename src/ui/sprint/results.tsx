import { t } from '@lingui/core/macro';
import { leaveGame } from '../../app/navigation/navigation';
import type { Race } from '../../app/sprint/race';
import { answerTo, inSymbols, nameOf } from '../../rules/sprint/facts';
import { countRight } from '../../rules/sprint/laps';
import { factsToWorkOn, isEarnest } from '../../rules/sprint/run';
import { stateOf, strengthsFrom } from '../../rules/sprint/strengths';
import { HeatMap } from '../facts/heat-map';
import { GoalPart } from '../goals/goal-part';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import { useBack } from '../kit/hooks';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { useWords } from '../kit/use-words';
import { MathText } from '../questions/math-text';
import { ShellCheer } from '../rewards/shell-cheer';
import { PlayerChip } from '../title/player-chip';

/** The child is only ever compared with their own best. */
function verdictOn(race: Race): [headline: string, more: string] {
  const laps = race.laps.value;
  const [right, asked, best] = [countRight(laps), laps.length, countRight(race.best)];
  const score = t`${right} of ${asked} right.`;
  if (!isEarnest(laps)) return [t`Let’s try that again.`, t`Work each one out before you answer.`];
  if (best === 0)
    return [t`You finished!`, right > 0 ? `${score} ${t`Next time you will race this run.`}` : score];
  if (right > best) return [t`A new best!`, `${score} ${t`Your best was ${best}.`}`];
  return [
    right === best ? t`You matched your best!` : t`You finished!`,
    `${score} ${t`Your best is ${best}.`}`,
  ];
}

/** Without `onAgain`, the teacher's work is done. */
export function Results({ race, onAgain }: { race: Race; onAgain?(): void }) {
  const { session, course } = race;
  const { spoken } = useWords();
  const laps = race.laps.value;
  const [headline, more] = verdictOn(race);
  const toWorkOn = factsToWorkOn(course, laps).map(
    (fact) => [nameOf(fact), inSymbols(fact, answerTo(fact))] as const,
  );
  const advice = toWorkOn.length > 0 ? t`Facts to work on` : laps.length > 0 ? t`Not one was missed!` : '';
  const sentences = [headline, more, advice, ...toWorkOn.map(([, fact]) => spoken(fact))];
  const facts = new Map(
    [...strengthsFrom(session.record.answers)].map(([name, strength]) => [name, stateOf(strength)] as const),
  );
  useAnnouncement(sentences.join(' '));
  useBack(leaveGame);

  return (
    <div class="screen sprint sprint-results">
      <Sprite name="sunny-village/backdrop" class="backdrop" />
      <TopBar start={<PlayerChip session={session} />} />
      <div class="panel stack sprint-panel" data-testid="sprint-results">
        <div class="sprint-scroll" tabIndex={0}>
          <div class="stack sprint-verdict">
            <div class="sprint-cheer">
              <Sprite name={isEarnest(laps) ? 'shared/mimi-cheer' : 'shared/mimi'} class="sprint-mimi" />
              {race.isNewBest && <Sprite name="shared/medal" class="sprint-medal" />}
              <div>
                <h1>{headline}</h1>
                <p class="prose">{more}</p>
              </div>
            </div>
            <ShellCheer session={session} />
            <GoalPart part="GoalTag" game="sprint" session={session} />
            {advice && <h2>{advice}</h2>}
            <ul class="sprint-work" data-testid="work-on">
              {toWorkOn.map(([name, fact]) => (
                <li key={name}>
                  <MathText text={fact} />
                </li>
              ))}
            </ul>
          </div>
          <div class="sprint-map" data-testid="heat-map">
            <h2>{t`Your facts`}</h2>
            {course.operation === 'divide' && (
              <p class="prose quiet">{t`A row is what you divide by, and a column is the answer.`}</p>
            )}
            <HeatMap course={course} facts={facts} label={t`Your facts`} />
          </div>
        </div>
        <div class="row middle">
          <ReadAloud sentences={sentences} />
          {onAgain && <Button icon="shared/run" testId="play-again" onPress={onAgain}>{t`Again`}</Button>}
          <Button icon="menu/check" main testId="next" onPress={leaveGame}>{t`Done`}</Button>
        </div>
      </div>
    </div>
  );
}
