// Picture passwords, as the teacher sees, prints and resets them.
import { msg, t } from '@lingui/core/macro';
import { addToRoster, changeClassSettings, resetPassword } from '../../../app/classroom/roster';
import type { Player } from '../../../rules/players/player';
import { Button } from '../../kit/button';
import { Rich } from '../../kit/rich';
import { Toggle } from '../../kit/toggle';
import { Card } from '../card';
import { PIN_FOR_ROSTER, usePinFirst } from '../pin/new-pin-dialog';
import { PasswordPictures } from './password-pictures';
import { useChange } from './use-change';

export function PutOnRoster({ players, onDone }: { players: readonly Player[]; onDone?(): void }) {
  const { make, notice } = useChange(onDone);
  const { withPin, askingForPin } = usePinFirst(PIN_FOR_ROSTER);
  const count = players.length;
  return (
    <>
      <Button
        icon="shared/lock"
        testId="put-on-roster"
        onPress={() => withPin(() => make(() => addToRoster(players)))}
      >
        {count > 1 ? (
          t`Put ${count} players on the roster`
        ) : (
          <Rich text={msg`Put <name/> on the roster`} parts={{ name: <bdi>{players[0]?.name}</bdi> }} />
        )}
      </Button>
      {notice}
      {askingForPin}
    </>
  );
}

/** One child's. */
export function PasswordLine({ player }: { player: Player }) {
  const { make, notice } = useChange();
  if (!player.password) return <PutOnRoster players={[player]} />;
  return (
    <div class="row password-line">
      <PasswordPictures password={player.password} />
      <Button icon="menu/history" testId="reset-password" onPress={() => make(() => resetPassword(player))}>
        {t`New pictures`}
      </Button>
      {notice}
    </div>
  );
}

export function PasswordsCard({
  players,
  on,
  onShow,
}: {
  players: readonly Player[];
  on: boolean;
  onShow(): void;
}) {
  const { make, notice } = useChange();
  const without = players.filter(({ password }) => !password);
  return (
    <Card icon="shared/lock" title={t`Picture passwords`}>
      {without.length < players.length && (
        <>
          <Toggle
            icon="shared/lock"
            label={t`Ask for them`}
            testId="ask-passwords"
            on={on}
            onChange={(passwords) => make(() => changeClassSettings({ passwords }))}
          />
          <Button icon="classroom/printer" testId="show-passwords" onPress={onShow}>
            {t`See and print them`}
          </Button>
        </>
      )}
      {without.length > 0 && (
        <>
          <p class="prose quiet">
            {t`Players who signed themselves up have none, so anyone can open their cards.`}
          </p>
          <PutOnRoster players={without} />
        </>
      )}
      {notice}
    </Card>
  );
}
