import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { continueAdventure } from '../../app/adventure/start';
import { letsIn } from '../../app/plans/locks';
import { leavePlayer } from '../../app/players/players';
import type { Session } from '../../app/players/session';
import { CATALOG } from '../../content/adventure/catalog';
import { ADVENTURE } from '../../games/adventure';
import { GAMES } from '../../games/registry';
import { TODAY } from '../../games/trip';
import { hasWonTheStory } from '../../rules/adventure/progress';
import { currentGoal } from '../../rules/goals/goals';
import { WorldSelect } from '../adventure/world-select';
import { openCorner } from '../classroom/open-corner';
import { PinNotice } from '../classroom/pin/pin-notice';
import { CodeViews } from '../codes/lazy';
import { GameTiles } from '../games/game-tiles';
import { LockMark } from '../games/lock-mark';
import { openGame } from '../games/open-game';
import { Button } from '../kit/button';
import { useBack } from '../kit/hooks';
import { Illustration } from '../kit/illustration';
import { Logo } from '../kit/logo';
import { ReadMenu } from '../kit/read-aloud';
import { TopBar } from '../kit/top-bar';
import { OfflineStatus } from '../players/install';
import { SaveTrouble } from '../saves/save-trouble';
import { MoveButton } from './move-button';
import { PlayerChip } from './player-chip';
import { StatsAndSettings } from './stats-and-settings';
import './title.css';

const NUMERALS = ['shared/numeral-7', 'shared/numeral-2', 'shared/numeral-5', 'shared/numeral-3'];
const [BACKDROP, HERO] = ['scenes/title', 'shared/mimi-cheer'];
export const TITLE_PICTURES = [BACKDROP, HERO, ...NUMERALS];

/** `onToday` is given where a teacher's plan says what Today opens. */
export function TitleScreen({ session, onToday }: { session: Session; onToday?(): void }) {
  const overlay = useSignal<'worlds' | 'code' | null>(null);
  const close = () => (overlay.value = null);
  const adventure = session.slot('adventure');
  const { status } = adventure;
  const hasGoal = currentGoal(session.player.value.goals) !== undefined;
  useBack(() => void leavePlayer());

  const canGoOut = session.slot('today').status !== 'newer';
  const storyIsOver = status === 'ok' && hasWonTheStory(adventure.save.state, CATALOG);
  // A damaged game's good copy is the bright action while it is offered.
  const todayFirst = canGoOut && status !== 'damaged' && (hasGoal || storyIsOver || onToday !== undefined);
  const today = canGoOut && (
    <Button
      icon="shared/backpack"
      main={todayFirst}
      testId="play-today"
      onPress={onToday ?? (() => openGame(TODAY, session))}
    >
      {t`Today`}
    </Button>
  );
  const newGame = (
    <Button
      icon={status === 'empty' ? 'menu/play' : 'menu/flag'}
      main={status === 'empty' && !todayFirst}
      testId="new-game"
      onPress={() => letsIn(session, ADVENTURE) && (overlay.value = 'worlds')}
    >
      {t`New Game`}
      <LockMark session={session} game={ADVENTURE} />
    </Button>
  );

  return (
    <div class={`screen title ${hasGoal ? 'with-goal' : ''}`}>
      <Illustration name={BACKDROP} class="backdrop" />
      <TopBar start={<PlayerChip session={session} />}>
        <StatsAndSettings session={session} />
        <ReadMenu />
      </TopBar>
      <Logo />
      <div class="title-middle">
        <div class="title-hero">
          <Illustration name={HERO} class="title-mimi" />
          {NUMERALS.map((name) => (
            <Illustration key={name} name={name} class="title-numeral" />
          ))}
        </div>
        <div class="title-menu">
          <SaveTrouble session={session} />
          <PinNotice />
          {todayFirst && today}
          {status === 'ok' && (
            <Button
              icon="menu/play"
              main={!todayFirst}
              testId="continue"
              onPress={() => letsIn(session, ADVENTURE) && continueAdventure(session)}
            >
              {t`Continue`}
              <LockMark session={session} game={ADVENTURE} />
            </Button>
          )}
          {status === 'empty' && newGame}
          {!todayFirst && today}
          {(status === 'ok' || status === 'damaged') && newGame}
          {hasGoal && <CodeViews>{({ GoalCard }) => <GoalCard session={session} />}</CodeViews>}
        </div>
      </div>
      <GameTiles games={GAMES} session={session} />
      <div class="row middle">
        <Button icon="shared/ticket" testId="enter-code" onPress={() => (overlay.value = 'code')}>
          {t`Enter code`}
        </Button>
        <MoveButton session={session} />
        <Button icon="menu/apple" testId="open-teacher" onPress={openCorner}>
          {t`Teachers`}
        </Button>
        <OfflineStatus />
      </div>
      {overlay.value === 'worlds' && <WorldSelect session={session} onClose={close} />}
      {overlay.value === 'code' && (
        <CodeViews>{({ EnterCode }) => <EnterCode session={session} onClose={close} />}</CodeViews>
      )}
    </div>
  );
}
