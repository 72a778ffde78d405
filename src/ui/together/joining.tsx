import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { shown } from '../../app/language/words';
import { leaveGame } from '../../app/navigation/navigation';
import { guest, isOf } from '../../app/players/current';
import { addPlayer, dismissGuest } from '../../app/players/players';
import { roster, rosterProblem } from '../../app/players/roster';
import type { Session } from '../../app/players/session';
import { Button } from '../kit/button';
import { Cat } from '../kit/cat';
import { Dialog } from '../kit/dialog';
import { useBack } from '../kit/hooks';
import { Notice } from '../kit/notice';
import { ReadMenu } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { TopBar } from '../kit/top-bar';
import { PasswordPrompt, pickCard } from '../players/password-dialog';
import { PlayerCards } from '../players/players-screen';
import { ProfileForm } from '../players/profile-form';
import { STORAGE_PROBLEMS } from '../saves/problems';

function LockedOut({ child }: { child: Session }) {
  const { name } = child.player.value;
  return (
    <Dialog title={t`Ask your teacher`} icon="shared/lock" onClose={dismissGuest}>
      <p
        class="prose"
        data-testid="guest-locked"
      >{t`${name} cannot play Together right now. Pick someone else!`}</p>
    </Dialog>
  );
}

/** Where the second child signs in. `lockedOut` has done so, but their teacher has locked the game. */
export function Joining({ session, lockedOut }: { session: Session; lockedOut: Session | null }) {
  const adding = useSignal(false);
  const others = (roster.value?.players ?? []).filter((player) => !isOf(player, session));
  const back = () => (adding.value ? (adding.value = false) : leaveGame());
  useBack(back);
  return (
    <div class="screen players" key={adding.value}>
      <TopBar start={<Button icon="menu/back" label={t`Back`} testId="back" onPress={back} />}>
        <ReadMenu always />
      </TopBar>
      <h1 class="unseen">{t`Together`}</h1>
      <div class="players-middle stack">
        {rosterProblem.value && <Notice>{shown(STORAGE_PROBLEMS[rosterProblem.value])}</Notice>}
        {adding.value ? (
          <div class="panel">
            <ProfileForm action={t`Let’s play!`} onDone={(profile) => addPlayer(profile, guest)} />
          </div>
        ) : (
          <>
            <div class="duo-wanted" aria-hidden="true">
              <Cat look={session.player.value} silent />
              <Sprite name="together/high-five" />
              <span>?</span>
            </div>
            <PlayerCards
              heading={t`Who will play with you?`}
              players={others}
              onPick={(player) => pickCard(player, guest)}
              onAdd={() => (adding.value = true)}
            />
          </>
        )}
      </div>
      {lockedOut ? <LockedOut child={lockedOut} /> : <PasswordPrompt />}
    </div>
  );
}
