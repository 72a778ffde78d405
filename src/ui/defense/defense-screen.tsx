import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Match } from '../../app/defense/match';
import { furthestRound } from '../../app/defense/saved';
import { sceneFrame } from '../../app/navigation/stage-link';
import { CATALOG } from '../../content/defense/catalog';
import { canBuild } from '../../rules/defense/building';
import { LESSON_ROUNDS, lessonFor } from '../../rules/defense/lesson';
import { GoalPart } from '../goals/goal-part';
import { useBack } from '../kit/hooks';
import { Toast } from '../kit/toast';
import { useFrame } from '../kit/use-frame';
import { useKindViews } from '../questions/kind-view';
import { layoutOf } from '../questions/layout';
import { QuestionLanguage } from '../questions/other-language';
import { BossBar } from './boss-bar';
import { Speeds, StartButton } from './controls';
import './defense.css';
import { OverDialog, PausedDialog, WonDialog } from './dialogs';
import { Hud } from './hud';
import { MathPanel } from './math-panel';
import { Preview } from './preview';
import { QuizPanel } from './quiz-panel';
import { Spots } from './spots';
import './spots.css';
import { useNews } from './use-news';

export function DefenseScreen({ match }: { match: Match }) {
  const run = match.run.value;
  const { phase } = run;
  const field = useFrame(sceneFrame);
  const selected = useSignal<number | null>(null);
  const isNewToIt = useMemo(() => furthestRound(match.session) <= LESSON_ROUNDS, [match]);
  const lesson = isNewToIt ? lessonFor(run, CATALOG) : null;
  const [playing, covered, paused] = [canBuild(run), match.covered.value, match.paused.value];
  const asked = covered && 'question' in phase ? phase : null;
  const turn = match.quiz.turn.value;
  useKindViews(run.topics?.pack !== undefined);
  useBack(() => match.pause());
  useNews(match, lesson);
  useEffect(() => void (selected.value = null), [playing]);

  const start = () => {
    selected.value = null;
    match.start();
  };

  return (
    <div
      class={`screen defense ${asked ? 'asking' : ''} ${asked?.earlier ? `own-math ${layoutOf(asked.question)}` : ''}`}
    >
      <h1 class="unseen">{t`Village Defense`}</h1>
      <Hud match={match} />
      <div class="defense-field" ref={field}>
        {playing && sceneFrame.value && (
          <Spots match={match} frame={sceneFrame.value} lesson={lesson} selected={selected} />
        )}
        <Toast />
      </div>
      <div class="defense-next">
        {!match.bossOnField.value || asked ? <Preview round={run.round} /> : <BossBar match={match} />}
      </div>
      <Speeds match={match} />
      <StartButton
        match={match}
        pointedAt={(lesson?.name === 'start' || match.held.value) && selected.value === null}
        onStart={start}
      />
      {asked && turn && !paused && (
        <QuestionLanguage question={asked.question} showing={turn}>
          {asked.earlier ? (
            <MathPanel key={turn} match={match} phase={asked} turn={turn} />
          ) : (
            <QuizPanel match={match} phase={asked} turn={turn} />
          )}
        </QuestionLanguage>
      )}
      {phase.name === 'building' && !paused && <GoalPart part="GoalCheer" session={match.session} />}
      {paused && <PausedDialog match={match} />}
      {covered && phase.name === 'won' && <WonDialog match={match} />}
      {covered && phase.name === 'over' && <OverDialog match={match} />}
    </div>
  );
}
