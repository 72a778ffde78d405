import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { cameraDialog, isInClass, tabletNumber } from '../../app/camera/tablet';
import { deviceLanguage, setDeviceLanguage } from '../../app/language/wanted';
import { shown } from '../../app/language/words';
import { roster, rosterProblem } from '../../app/players/roster';
import { homeElsewhere, homeOf } from '../../rules/camera/homes';
import type { Player } from '../../rules/players/player';
import { PinNotice } from '../classroom/pin/pin-notice';
import { Button } from '../kit/button';
import { useBack } from '../kit/hooks';
import { LanguageSwitch } from '../kit/language-switch';
import { Logo } from '../kit/logo';
import { Notice } from '../kit/notice';
import { ReadMenu } from '../kit/read-aloud';
import { TopBar } from '../kit/top-bar';
import { mainScreens, loadMainScreens } from '../loading';
import { STORAGE_PROBLEMS, unreadablePlayers } from '../saves/problems';
import { InstallButton, InstallFirst, OfflineStatus } from './install';
import './players.css';
import { ProfileForm } from './profile-form';

function TabletTag({ number }: { number: number | null }) {
  return number ? <small class="tablet-tag">{t`Tablet ${number}`}</small> : null;
}

interface CardsProps {
  heading: string;
  players: readonly Player[];
  onPick(player: Player): void;
  onAdd(): void;
}

export function PlayerCards({ heading, players, onPick, onAdd }: CardsProps) {
  const here = tabletNumber.value;
  const isHome = (player: Player) => Number(here !== null && homeOf(player) === here);
  return (
    <>
      <h2>{heading}</h2>
      <div class="player-cards">
        {[...players]
          .sort((a, b) => isHome(b) - isHome(a))
          .map((player) => (
            <Button
              key={player.id}
              icon={player}
              class="tile"
              testId="player-card"
              onPress={() => onPick(player)}
            >
              <bdi>{player.name}</bdi>
              <TabletTag number={homeElsewhere(player, here)} />
            </Button>
          ))}
        <Button icon="menu/plus" class="tile add" testId="player-add" onPress={onAdd}>
          {t`New player`}
        </Button>
      </div>
    </>
  );
}

function BackToCards({ onBack }: { onBack(): void }) {
  useBack(onBack);
  return <Button icon="menu/back" label={t`Back`} onPress={onBack} />;
}

export function PlayersScreen() {
  const { players = [], unreadable = [] } = roster.value ?? {};
  const adding = useSignal(false);
  const restoring = useSignal(false);
  const SaveViews = mainScreens.value?.SaveViews;
  const nobody = players.length === 0;
  const handIn = (
    <Button
      icon="menu/code"
      testId="hand-in"
      onPress={() => (cameraDialog.value = 'hand-in')}
    >{t`Hand in`}</Button>
  );

  return (
    // The key starts the form at its top, however far down a long class had been scrolled.
    <div class="screen players" key={adding.value}>
      <TopBar start={adding.value && <BackToCards onBack={() => (adding.value = false)} />} />
      <Logo />
      <div class="players-middle stack">
        <div class="row middle">
          <LanguageSwitch
            small
            chosen={deviceLanguage.value}
            onChoose={setDeviceLanguage}
            testId="language"
          />
          <ReadMenu always />
          <TabletTag number={tabletNumber.value} />
          {isInClass() && (
            <>
              {handIn}
              <Button
                icon="menu/camera"
                testId="scan"
                onPress={() => (cameraDialog.value = 'scan')}
              >{t`Scan`}</Button>
            </>
          )}
        </div>
        {rosterProblem.value && <Notice>{shown(STORAGE_PROBLEMS[rosterProblem.value])}</Notice>}
        {unreadable.length > 0 && <Notice>{shown(unreadablePlayers(unreadable))}</Notice>}
        <PinNotice />
        {nobody && <InstallFirst />}
        {nobody || adding.value ? (
          <div class="panel">
            <ProfileForm
              action={t`Let’s play!`}
              onDone={async (profile) => (await loadMainScreens()).addPlayer(profile)}
            />
          </div>
        ) : (
          <PlayerCards
            heading={t`Who is playing?`}
            players={players}
            onPick={(player) => void loadMainScreens().then((game) => game.pickCard(player))}
            onAdd={() => (adding.value = true)}
          />
        )}
      </div>
      <div class="row middle">
        <Button icon="menu/restore" testId="open-backup" onPress={() => (restoring.value = true)}>
          {t`Restore a backup`}
        </Button>
        <Button
          icon="menu/apple"
          testId="open-teacher"
          onPress={() => void loadMainScreens().then((game) => game.openCorner())}
        >
          {t`Teachers`}
        </Button>
        {!nobody && !isInClass() && handIn}
        <InstallButton />
        <OfflineStatus />
      </div>
      {restoring.value && SaveViews && (
        <SaveViews>
          {({ BackupDialog }) => <BackupDialog session={null} onClose={() => (restoring.value = false)} />}
        </SaveViews>
      )}
    </div>
  );
}
