import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { BattleClock } from '../../app/battle/battle-clock';
import { battleOnStage, type BattleGame } from '../../app/battle/battle-game';
import { follower } from '../../app/friends/follower';
import { shown } from '../../app/language/words';
import { sceneFrame } from '../../app/navigation/stage-link';
import type { Battle } from '../../rules/battle/battle';
import { STREAK_LENGTH } from '../../rules/battle/answer';
import { RESHUFFLE_MS } from '../../rules/battle/timer';
import { describeTraits } from '../../rules/battle/traits';
import type { BattleEvent } from '../../rules/battle/move';
import { GoalPart } from '../goals/goal-part';
import { announce } from '../kit/announcer';
import { Button } from '../kit/button';
import { useBack } from '../kit/hooks';
import { lazyViews } from '../kit/lazy-views';
import { MuteButton } from '../kit/mute-button';
import { PawOverAnswers } from '../kit/pointing-paw';
import { Sprite } from '../kit/sprite';
import { toast, Toast } from '../kit/toast';
import { useFrame } from '../kit/use-frame';
import { AnswerPanel } from '../questions/answer-panel';
import { Explanation } from '../questions/explanation';
import { HelpTools } from '../questions/help/help-tools';
import { layoutOf } from '../questions/layout';
import { QuestionLanguage } from '../questions/other-language';
import { ReadQuestion } from '../questions/question-view';
import { TimerBar } from '../questions/timer-bar';
import './battle.css';
import { Bag, HardModeBanner, Hearts } from './hud';
import './making.css';
import './roomy.css';
import { Defeat, Victory } from './outcomes';
import { PauseDialog } from './pause-dialog';

interface Props {
  game: BattleGame;
  clock: BattleClock;
  extras: Extras;
}

/** What the game that runs a battle adds to its screen. */
export interface Extras {
  underHearts?: ComponentChildren;
  /** Beside a victory's item. */
  rewards?: ComponentChildren;
  /** Under a victory or a defeat. */
  offer?: ComponentChildren;
  /** What happens to Mimi now, where she has lost. */
  afterDefeat: string;
}

const PowerViews = lazyViews(() => import('../friends/power-button'));

const STEP_CLASSES = { asking: '', saving: '', marked: 'verdict', explaining: 'explaining' };

const isOver = ({ phase }: Battle) => phase.name === 'won' || phase.name === 'lost';

function tell(event: BattleEvent): void {
  if (event.type === 'enemy-hit') {
    const { damage } = event;
    announce(t`Right! Mimi hits for ${damage}.`);
  }
  if (event.type === 'first-of-pair') toast('menu/check', t`Right! One more to hit.`);
  if (event.type === 'reshuffled') announce(t`The answers have changed places.`);
  if (event.type === 'streak-began') toast('shared/flame', t`Math Streak!`);
  if (event.type === 'hit-shielded') toast('friends/shield', t`Blocked!`);
  if (event.type === 'hit-blocked') toast('shared/lucky-collar', t`Blocked!`);
  if (event.type === 'enemy-missed') toast('shared/sparkle', t`It missed Mimi!`);
  if (event.type === 'mashed') toast('shared/mimi', t`Take your time!`);
}

function Hud({ game, clock, extras, battle }: Props & { battle: Battle }) {
  const { hp, streak } = game.state.value;
  const enemy = game.bout.enemyOf(battle.foe);
  const [health, fullHealth] = [battle.enemyHp, enemy.hp];
  return (
    <div class="battle-hud">
      <div class="battle-side">
        <div class="panel hud-panel">
          <Hearts hp={hp} />
          {extras.underHearts}
        </div>
        <div class="battle-tags">
          <GoalPart part="GoalTag" session={game.session} />
          {game.bout.hardMode && <HardModeBanner />}
          {streak >= STREAK_LENGTH && (
            <p class="streak panel" key={streak} data-testid="streak">
              <Sprite name="shared/flame" label={t`Streak`} />
              {streak}
            </p>
          )}
        </div>
      </div>
      <div class="panel hud-panel enemy-panel">
        <h1>
          {shown(enemy.name)}
          {enemy.rank === 'elite' && <Sprite name="shared/star" label={t`elite`} />}
        </h1>
        <div
          class="bar"
          role="img"
          aria-label={t`Health: ${health} of ${fullHealth}`}
          data-testid="enemy-hp"
          data-value={health}
        >
          <div class="bar-fill" style={{ transform: `translateX(${(health / fullHealth - 1) * 100}%)` }} />
        </div>
      </div>
      <div class="battle-corner">
        <MuteButton />
        <Button icon="menu/pause" label={t`Pause`} testId="pause" onPress={() => clock.pause()} />
      </div>
    </div>
  );
}

function Asking({ game, clock, battle }: Omit<Props, 'extras'> & { battle: Battle }) {
  const { question, struckOut } = battle;
  const pal = game.bout.helper && follower.value;
  const turn = clock.turn.value;
  return (
    <>
      <div class="battle-tools">
        <TimerBar timing={clock.timing.value} askedAt={turn.clock.askedAt.value} />
        {!clock.paused.value && <ReadQuestion question={question} />}
        <HelpTools turn={turn} />
        <Bag game={game}>
          {pal && <PowerViews>{({ PowerButton }) => <PowerButton game={game} pal={pal} />}</PowerViews>}
        </Bag>
      </div>
      <AnswerPanel turn={turn} struckOut={struckOut} movingMs={clock.moving.value ? RESHUFFLE_MS : 0}>
        {game.bout.firstQuestion && <PawOverAnswers />}
      </AnswerPanel>
    </>
  );
}

function Panel({ game, clock, extras, battle }: Props & { battle: Battle }) {
  const { phase, question } = battle;
  if (phase.name === 'won')
    return (
      <Victory game={game} battle={battle} phase={phase} rewards={extras.rewards}>
        {extras.offer}
      </Victory>
    );
  if (phase.name === 'lost')
    return (
      <Defeat game={game} what={extras.afterDefeat}>
        {extras.offer}
      </Defeat>
    );
  const turn = clock.turn.value;
  return (
    <QuestionLanguage question={question} showing={turn}>
      {phase.name === 'asking' || turn.step.value !== 'explaining' ? (
        <Asking game={game} clock={clock} battle={battle} />
      ) : (
        <Explanation question={question} response={phase.chosen} onDone={() => clock.next()} />
      )}
    </QuestionLanguage>
  );
}

export function BattleScreen({ game, clock, extras }: Props) {
  useLayoutEffect(() => {
    battleOnStage.value = game;
    return () => (battleOnStage.value = null);
  }, [game]);
  const scene = useFrame(sceneFrame);
  const { battle } = game.state.value;
  useBack(() => (battle && isOver(battle) ? game.send({ type: 'next' }) : clock.pause()));
  useEffect(() => game.events.listen(tell), [game]);
  useEffect(() => {
    if (battle?.phase.name !== 'asking') return;
    const enemy = game.bout.enemyOf(battle.foe);
    const countdown = clock.timing.value?.countdown;
    const [trait] = describeTraits(enemy, countdown ? countdown / 1000 : null);
    if (trait) toast(enemy.sprite, shown(trait));
  }, [clock]);
  if (!battle) return null;
  const layout = isOver(battle)
    ? ''
    : `${layoutOf(battle.question)} ${STEP_CLASSES[clock.turn.value.step.value]}`;

  return (
    <div class={`screen over-stage battle ${layout}`}>
      <Hud extras={extras} game={game} clock={clock} battle={battle} />
      <div ref={scene} class="battle-scene">
        <Toast />
      </div>
      <div class="panel battle-panel">
        <Panel extras={extras} game={game} clock={clock} battle={battle} />
      </div>
      {isOver(battle) && <GoalPart part="GoalCheer" session={game.session} />}
      {clock.paused.value && <PauseDialog game={game} clock={clock} />}
    </div>
  );
}
