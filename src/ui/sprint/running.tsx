import { t } from '@lingui/core/macro';
import type { Race } from '../../app/sprint/race';
import { hasTables } from '../../rules/sprint/course';
import { answerTo, inSymbols, type Fact } from '../../rules/sprint/facts';
import { countRight } from '../../rules/sprint/laps';
import { MINUTE_MS, UNTIMED_FACTS } from '../../rules/sprint/run';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useBack } from '../kit/hooks';
import { Keypad } from '../kit/keypad';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { useWords } from '../kit/use-words';
import { MathText } from '../questions/math-text';
import { TimerBar } from '../questions/timer-bar';
import { PlayerChip } from '../title/player-chip';
import { Track } from './track';

const MINUTE = { leadIn: 0, countdown: MINUTE_MS };

/** For facts up to 5: two heaps to put together, or one with some crossed out. */
function Counters({ operation, left, right }: Fact) {
  const adds = operation === 'add';
  return (
    <p class="sprint-counters" aria-hidden="true">
      {Array.from({ length: adds ? left + right : left }, (_, at) => (
        <span key={at} class={adds ? (at < left ? '' : 'added') : at < left - right ? '' : 'taken'}>
          <Sprite name="shared/yarn-ball" />
        </span>
      ))}
    </p>
  );
}

function Clock({ race }: { race: Race }) {
  const [done, size] = [race.laps.value.length, UNTIMED_FACTS];
  return (
    <div class="panel sprint-clock">
      {race.course.timed ? (
        <TimerBar timing={MINUTE} askedAt={race.startedAt.value} />
      ) : (
        <p class="timer" data-testid="facts-done" data-value={done}>
          <Sprite name="menu/flag" /> {t`${done} of ${size} answered`}
        </p>
      )}
    </div>
  );
}

export function Running({ race, onLeave }: { race: Race; onLeave(): void }) {
  const { shown, spoken } = useWords();
  const [step, paused, fact, mending] = [
    race.step.value,
    race.paused.value,
    race.fact.value,
    race.mending.value,
  ];
  const [answer, right] = [answerTo(fact), countRight(race.laps.value)];
  const asking = step === 'running' && !paused;
  const prompt = inSymbols(fact, mending ? answer : '?');
  const hint = mending
    ? t`Type ${answer} to go on.`
    : race.wantsNumber.value
      ? t`Type your answer first.`
      : '';
  const sentences = mending ? [spoken(prompt), hint] : [spoken(prompt)];
  const hasCounters = !hasTables(fact.operation) && race.course.numbers[0] === 5;
  const banner = step === 'finishing' ? t`Finish!` : t`Get ready…`;
  useAnnouncement(asking ? spoken(prompt) : paused ? null : banner);
  useBack(() => race.pause());

  return (
    <div class="screen sprint sprint-running">
      <h1 class="unseen">{t`Sprint`}</h1>
      <TopBar start={<Clock race={race} />}>
        {asking && <ReadAloud sentences={sentences} />}
        <Button icon="menu/pause" label={t`Pause`} testId="pause" onPress={() => race.pause()} />
      </TopBar>
      <Track
        right={right}
        ghost={race.ghost.value}
        best={countRight(race.best)}
        pose={step === 'finishing' ? 'cheering' : asking && !mending ? 'running' : 'waiting'}
      >
        <p key={right} class="sprint-score" data-testid="facts-right" data-value={right}>
          <Sprite name="menu/check" label={t({ message: 'Right', context: 'answers' })} /> {right}
        </p>
      </Track>
      <div class={`panel sprint-panel ${mending ? 'is-mending' : ''}`}>
        <div class="sprint-fact">
          {asking ? (
            <p key={shown(prompt)} class="sprint-prompt" data-testid="prompt" data-text={shown(prompt)}>
              <MathText text={prompt} />
            </p>
          ) : (
            <p key={race.count.value} class="sprint-prompt">
              {step === 'counting' && !paused ? race.count.value : !paused && banner}
            </p>
          )}
          {hasCounters && (asking ? <Counters {...fact} /> : <p class="sprint-counters" />)}
          <p class="sprint-hint" role="alert" data-testid="hint">
            {asking && hint}
          </p>
        </div>
        <div data-testid="answer" data-kind="number">
          <Keypad
            key={paused}
            label={t`Your answer`}
            testId="typed-answer"
            value={race.typed.value}
            frozen={!asking}
            onChange={(typed) => race.type(typed)}
            onSubmit={() => race.check()}
          >
            <Button
              icon="menu/check"
              class="bright"
              disabled={!asking}
              testId="submit"
              onPress={() => race.check()}
            >
              <span data-testid="check">{t`Check`}</span>
            </Button>
          </Keypad>
        </div>
      </div>
      {paused && (
        <Dialog title={t`Paused`} icon="menu/pause" class="pause" onClose={() => race.resume()}>
          <Button
            icon="menu/play"
            main
            testId="resume"
            onPress={() => race.resume()}
          >{t`Keep playing`}</Button>
          <Button icon="menu/back" testId="leave-run" onPress={onLeave}>{t`Save and leave`}</Button>
          <PlayerChip session={race.session} />
        </Dialog>
      )}
    </div>
  );
}
