// The entry of the code that loads after the first screen.
import { t } from '@lingui/core/macro';
import { effect, untracked } from '@preact/signals';
import { followAdventureWithMusic } from '../app/adventure/music';
import { journey } from '../app/adventure/start';
import { cameraDialog } from '../app/camera/tablet';
import { linkedCode } from '../app/codes/code-link';
import { countDaysOfUse } from '../app/days/days-of-use';
import { takePlayerToResume } from '../app/loading/reloads';
import { onMenu, screen } from '../app/navigation/navigation';
import { screensOnStage } from '../app/navigation/stage-link';
import { hasPlans, turnedAway } from '../app/plans/locks';
import { keepTryingToSave, session } from '../app/players/current';
import { askAgainAfterAbsence, choosePlayer } from '../app/players/players';
import { roster } from '../app/players/roster';
import type { Session } from '../app/players/session';
import { showChoices } from '../app/rewards/show-choices';
import { startMusic } from '../app/sound/music';
import { hushWhenMutedOrHidden } from '../app/sound/read-aloud';
import type { Game } from '../games/game';
import { GAMES } from '../games/registry';
import { watchVoices } from '../platform/speech';
import { AdventureScreens } from './adventure/adventure-screens';
import { WORLD_MAP_PICTURES } from './adventure/world-map/world-map';
import { corner } from './classroom/open-corner';
import { CodeViews } from './codes/lazy';
import { openedGame } from './games/open-game';
import { Announcer } from './kit/announcer';
import { Illustration, openAhead } from './kit/illustration';
import { lazyViews } from './kit/lazy-views';
import { PasswordPrompt } from './players/password-dialog';
import { SaveStatus } from './saves/save-status';
import { TITLE_PICTURES, TitleScreen } from './title/title-screen';

export { addPlayer } from '../app/players/players';
export { openCorner } from './classroom/open-corner';
export { pickCard } from './players/password-dialog';
export { SaveViews } from './saves/lazy';

const PlanViews = lazyViews(() => import('./plans/views'));

const CameraViews = lazyViews(() => import('./camera/dialogs'));

const LOADING_PICTURE = 'shared/mimi-side-1';
const PICTURES_AHEAD = [...TITLE_PICTURES, ...WORLD_MAP_PICTURES, LOADING_PICTURE];

export async function prepare(): Promise<void> {
  // A font that arrives later would have a busier page laid out again.
  document.fonts.load('500 1em Fredoka').catch(() => {});
  screensOnStage.value = GAMES.flatMap(({ onStage = [] }: Game) => onStage);
  watchVoices();
  hushWhenMutedOrHidden();
  startMusic();
  followAdventureWithMusic();
  askAgainAfterAbsence();
  countDaysOfUse();
  keepTryingToSave();
  showChoices();
  effect(() => (onMenu.value ? openAhead(PICTURES_AHEAD) : undefined));
  effect(() => void (hasPlans.value && untracked(PlanViews.fetch)));
  const id = takePlayerToResume();
  const resuming = roster.peek()?.players.find((player) => player.id === id);
  if (resuming) await choosePlayer(resuming);
}

function CurrentScreen({ session }: { session: Session }) {
  if (screen.value === 'title' && hasPlans.value)
    return <PlanViews>{({ PlannedTitle }) => <PlannedTitle session={session} />}</PlanViews>;
  if (screen.value === 'title') return <TitleScreen session={session} />;
  if (journey.value?.place.value.screen === screen.value) return <AdventureScreens journey={journey.value} />;
  const opened = openedGame.value;
  return opened && <opened.Screens session={session} game={opened.game} />;
}

/** `waiting` is true while the stage is getting a scene ready. */
export function MainScreens({ waiting }: { waiting: boolean }) {
  const playing = session.value;
  const code = linkedCode.value;
  const Corner = screen.value === 'teacher' && corner.value;
  return (
    <>
      {Corner && <Corner />}
      {playing && <CurrentScreen session={playing} />}
      {playing && waiting && (
        <div class="screen loading" role="img" aria-label={t`Loading`}>
          <Illustration name={LOADING_PICTURE} class="loading-mimi" />
        </div>
      )}
      {playing && turnedAway.value && <PlanViews>{({ Locked }) => <Locked session={playing} />}</PlanViews>}
      {screen.value === 'players' && <PasswordPrompt />}
      {cameraDialog.value && <CameraViews>{({ CameraDialog }) => <CameraDialog />}</CameraViews>}
      <SaveStatus />
      {code && <CodeViews>{({ LinkedCode }) => <LinkedCode key={code} code={code} />}</CodeViews>}
      <Announcer />
    </>
  );
}
