import { msg, plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { now } from '../../app/days/clock';
import { goalSkills } from '../../app/goals/goals';
import { shown } from '../../app/language/words';
import { recoverFromFailedLoad } from '../../app/loading/reloads';
import { leaveGame } from '../../app/navigation/navigation';
import type { Session } from '../../app/players/session';
import { returnToRound, startRound } from '../../app/practice/practice-rounds';
import { fetchSkills, whenLoaded } from '../../app/questions/when-loaded';
import { SKILLS } from '../../content/skills';
import { unitsOf } from '../../content/skills/units';
import { homeGrade } from '../../rules/learner/home-grade';
import { masteryOf } from '../../rules/learner/mastery';
import { nextSkill } from '../../rules/learner/next-skill';
import { dueSkills } from '../../rules/learner/review';
import { wayToPlay } from '../../rules/players/way-to-play';
import type { Grade, Skill, Way } from '../../rules/questions/skill';
import { GoalPart } from '../goals/goal-part';
import { Button } from '../kit/button';
import { GradeOptions } from '../kit/grade-options';
import { useBack } from '../kit/hooks';
import { ReadMenu } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { PlayerChip } from '../title/player-chip';
import { Bed } from './bed';
import './garden.css';
import { HowToAnswer, type Pick } from './how-to-answer';
import { PLANTS } from '../rounds/plants';

/** Where the child was in the list. It outlasts a round, so that they come back to the plant that they grew. */
export interface PlaceInList {
  scrollTop: number;
  grade?: Grade;
  /** The id of the skill whose plant they pressed. */
  skill?: string;
}

interface Props {
  session: Session;
  /** Whether the child left a round unfinished. */
  waiting: boolean;
  place: PlaceInList;
}

/** The child's progress, as a garden for each grade. */
export function MySkills({ session, waiting, place }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const pick = useSignal<Pick | null>(null);
  const learner = session.learner.value;
  const due = dueSkills(learner, SKILLS, now());
  const dueCount = due.length;
  const assigned = goalSkills(session);
  const { ceiling } = session.player.value.teacher;
  const next = assigned.length === 0 ? nextSkill(learner, SKILLS, ceiling) : undefined;
  const grade = useSignal(place.grade ?? homeGrade(learner, SKILLS, ceiling));
  const picked = pick.value;
  useBack(leaveGame);
  useLayoutEffect(() => {
    if (!list.current) return;
    list.current.scrollTop = place.scrollTop;
    list.current
      .querySelector<HTMLElement>(`[data-testid="skill-${place.skill ?? ''}"]`)
      ?.focus({ preventScroll: true });
  }, []);

  const leaveFor = (round: () => void, skill?: string) => {
    Object.assign(place, { scrollTop: list.current?.scrollTop ?? 0, grade: grade.value, skill });
    round();
  };

  const pickPlant = (skill: Skill) => {
    const { sprite } = PLANTS[masteryOf(learner, skill.id)];
    pick.value = { title: skill.name, icon: sprite, skills: [skill], plant: skill.id };
  };

  const begin = (wanted: Pick, way: Way, how?: { withLesson: boolean }) =>
    whenLoaded(
      () => wanted.skills,
      () =>
        pick.peek() === wanted && leaveFor(() => startRound(session, wanted.skills, way, how), wanted.plant),
    );
  // While the child decides how to answer.
  useEffect(() => void fetchSkills(picked?.skills ?? []).catch(recoverFromFailedLoad), [picked]);

  const badgeOf = (grade: Grade) =>
    next?.grade === grade ? (
      <Sprite name="shared/mimi" />
    ) : (
      assigned.some((skill) => skill.grade === grade) && <Sprite name="shared/target" />
    );

  const start = (
    <>
      <Button icon="menu/back" label={t`Back`} testId="back" onPress={leaveGame} />
      <PlayerChip session={session} />
    </>
  );
  return (
    <div ref={list} class="screen backed-bar garden">
      <TopBar start={start}>
        <ReadMenu />
      </TopBar>
      <div class="garden-head">
        <h1>{t`My skills`}</h1>
        <GoalPart part="GoalTag" session={session} />
        {assigned.length > 0 && (
          <Button
            icon="shared/target"
            main
            testId="practice-goal"
            onPress={() => (pick.value = { title: msg`My goal`, icon: 'shared/target', skills: assigned })}
          >
            {t`Practice my goal`}
          </Button>
        )}
        {due.length > 0 && (
          <Button
            icon="menu/history"
            main={assigned.length === 0}
            testId="practice-due"
            onPress={() =>
              (pick.value = {
                title: msg({ message: 'Review', context: 'practice of what was learned before' }),
                icon: 'menu/history',
                skills: due,
              })
            }
          >
            {t`Review ${plural(dueCount, { one: '# skill', other: '# skills' })}`}
          </Button>
        )}
        {next && (
          <Button
            icon="menu/play"
            main={due.length === 0 && !waiting}
            testId="practice-next"
            onPress={() => pickPlant(next)}
          >
            {t`Pick for me`}
          </Button>
        )}
      </div>
      <GradeOptions
        class="garden-grades unsaid"
        chosen={grade.value}
        badge={badgeOf}
        onChoose={(chosen) => (grade.value = chosen)}
      />
      <div class="beds">
        {unitsOf(grade.value).map((unit) => (
          <Bed key={unit.id} {...{ unit, learner, due, assigned, next }} onPick={pickPlant} />
        ))}
      </div>
      <ul class="legend">
        {Object.values(PLANTS).map(({ sprite, word }) => (
          <li key={sprite}>
            <Sprite name={sprite} /> {shown(word)}
          </li>
        ))}
      </ul>
      {picked && (
        <HowToAnswer
          pick={picked}
          waiting={waiting}
          choicesOnly={wayToPlay(session.player.value).answers === 'choice'}
          onStart={(way, how) => begin(picked, way, how)}
          onClose={() => (pick.value = null)}
        />
      )}
      {waiting && (
        <Button
          icon="menu/play"
          class="bright round-waiting"
          testId="continue-practice"
          onPress={() => leaveFor(() => returnToRound(session), place.skill)}
        >
          {t`Finish my round`}
        </Button>
      )}
    </div>
  );
}
