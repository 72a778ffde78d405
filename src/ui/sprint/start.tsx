import { t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import { leaveGame } from '../../app/navigation/navigation';
import type { Session } from '../../app/players/session';
import { allowsClock, bestRun, gradeFor, unfinishedRun } from '../../app/sprint/saved';
import { courseName } from '../../content/sprint/names';
import { idOf, type Course } from '../../rules/sprint/course';
import { countRight } from '../../rules/sprint/laps';
import { GoalPart } from '../goals/goal-part';
import { Button } from '../kit/button';
import '../kit/crowded-bar.css';
import { useBack } from '../kit/hooks';
import { Notice } from '../kit/notice';
import { ReadMenu } from '../kit/read-aloud';
import { TopBar } from '../kit/top-bar';
import { PlayerChip } from '../title/player-chip';
import { CoursePicker } from './course-picker';
import { Track } from './track';

interface Props {
  session: Session;
  course: Course;
  /** Without it, the course is the teacher's. */
  onChange?(course: Course): void;
  onGo(resumes: boolean): void;
}

export function Start({ session, course, onChange, onGo }: Props) {
  const best = countRight(bestRun(session, course));
  const left = unfinishedRun(session);
  const resumes = left !== undefined && idOf(left.course) === idOf(course);
  const right = resumes ? countRight(left.laps) : 0;
  const { status } = session.slot('sprint');
  useBack(leaveGame);
  const start = (
    <>
      <Button icon="menu/back" label={t`Back`} testId="back" onPress={leaveGame} />
      <h1 class="panel">{t`Sprint`}</h1>
      <PlayerChip session={session} />
    </>
  );
  return (
    <div class="screen sprint sprint-start crowded-bar">
      <TopBar start={start}>
        <ReadMenu />
      </TopBar>
      <Track right={right} ghost={right} best={best} pose="waiting" />
      <div class="panel stack sprint-panel">
        <div class="stack sprint-scroll">
          {status === 'damaged' && (
            <Notice>{t`Your saved game is damaged and cannot be opened. It has been kept.`}</Notice>
          )}
          {status === 'newer' ? (
            <Notice>{t`Your saved game is from a newer version. It is safe. Connect to the network to update the game.`}</Notice>
          ) : onChange ? (
            <CoursePicker
              course={course}
              grade={gradeFor(session)}
              allowsClock={allowsClock(session)}
              onChange={onChange}
            />
          ) : (
            <h2>{shown(courseName(course))}</h2>
          )}
          <p class="prose sprint-about">
            {best > 0
              ? t`The blue cat is your best run. Can you catch her?`
              : t`Each right answer moves Mimi on. See how far you get!`}
          </p>
        </div>
        {status !== 'newer' && (
          <div class="row middle">
            <GoalPart part="GoalTag" game="sprint" session={session} />
            {resumes && (
              <Button
                icon="menu/play"
                main
                testId="continue-run"
                onPress={() => onGo(true)}
              >{t`Continue`}</Button>
            )}
            <Button icon="shared/run" main={!resumes} testId="begin" onPress={() => onGo(false)}>
              {resumes ? t`New race` : t({ message: 'Go!', context: 'a race' })}
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}
