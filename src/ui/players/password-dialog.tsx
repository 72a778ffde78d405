import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { waitForLanguage } from '../../app/language/language';
import { shown } from '../../app/language/words';
import { isLocked, lock } from '../../app/lock/lock';
import { needsPassword, passwordTries, tryPassword } from '../../app/lock/passwords';
import { session, signingIn } from '../../app/players/current';
import { choosePlayer } from '../../app/players/players';
import { playSound } from '../../app/sound/sounds';
import { PASSWORD_PICTURES } from '../../content/password-pictures';
import type { Player } from '../../rules/players/player';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { SaveViews } from '../saves/lazy';
import './password.css';

const close = () => (signingIn.value = null);

/** Where the child who is signing in will sit. */
let place = session;

export function pickCard(player: Player, into = session): void {
  place = into;
  if (needsPassword(player))
    void waitForLanguage(player.settings.language).then(() => (signingIn.value = player));
  else void choosePlayer(player, place);
}

const letIn = (player: Player) => void choosePlayer(player, place).then(close);

/** The PIN opens this one card, and leaves the corner locked. */
function OpenedByAdult({ player, onBack }: { player: Player; onBack(): void }) {
  const locked = isLocked();
  useEffect(() => {
    if (locked) return;
    lock();
    letIn(player);
  }, [locked]);
  return (
    <Dialog title={t`Ask your teacher`} icon="shared/lock" onClose={onBack}>
      <SaveViews>{({ AdultGate }) => <AdultGate />}</SaveViews>
    </Dialog>
  );
}

function PasswordDialog({ player }: { player: Player }) {
  const pressed = useSignal<number[]>([]);
  const misses = useSignal(0);
  const askingAdult = useSignal(false);
  const waiting = passwordTries(player).waiting.value;
  if (askingAdult.value) return <OpenedByAdult player={player} onBack={() => (askingAdult.value = false)} />;

  const press = (picture: number) => {
    // The two pictures always differ, so a double tap is one press.
    if (pressed.value.length === 2 || pressed.value.includes(picture)) return;
    pressed.value = [...pressed.value, picture];
    if (pressed.value.length < 2) return;
    if (tryPassword(player, pressed.value)) return letIn(player);
    playSound('knock');
    pressed.value = [];
    misses.value++;
  };
  const hint = waiting
    ? t`Wait a little, or ask your teacher.`
    : misses.value > 0 && pressed.value.length === 0
      ? t`Not those. Try again!`
      : pressed.value.length === 0
        ? t`Tap your first picture.`
        : t`Tap your second picture.`;
  const actions = (
    <>
      <ReadAloud sentences={[hint]} />
      <Button icon="shared/lock" testId="ask-teacher" onPress={() => (askingAdult.value = true)}>
        {t`Ask your teacher`}
      </Button>
    </>
  );

  return (
    <Dialog
      title={<bdi>{player.name}</bdi>}
      icon={player}
      class="password-dialog"
      onClose={close}
      actions={actions}
    >
      <div class="password-hint">
        {/* Stars stand for the pictures, because a classmate may be looking. */}
        <div
          key={misses.value}
          class={`password-places ${misses.value > 0 ? 'missed' : ''}`}
          aria-hidden="true"
        >
          {[0, 1].map((place) => (
            <span key={place}>
              {waiting ? (
                <Sprite name="shared/timer" />
              ) : pressed.value.length > place ? (
                <Sprite name="shared/star" />
              ) : (
                place + 1
              )}
            </span>
          ))}
        </div>
        <p role="status" data-testid="password-hint">
          {hint}
        </p>
      </div>
      <div class="password-pictures">
        {PASSWORD_PICTURES.map(({ name, sprite }, picture) => (
          <Button
            key={sprite}
            icon={sprite}
            label={shown(name)}
            disabled={waiting}
            testId={`picture-${picture}`}
            onPress={() => press(picture)}
          />
        ))}
      </div>
    </Dialog>
  );
}

/** Shows once a card that has a password is pressed. */
export function PasswordPrompt() {
  useEffect(() => () => void close(), []);
  return signingIn.value && <PasswordDialog key={signingIn.value.id} player={signingIn.value} />;
}
