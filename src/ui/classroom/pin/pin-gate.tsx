import { forgetPin, unlock } from '../../../app/classroom/pin';
import { pinClearsAt } from '../../../app/classroom/pin-wait';
import { PIN_WAIT_HOURS } from '../../../rules/classroom/pin';
import { Button } from '../../kit/button';
import { dateAndTime } from '../../wording';
import { PinPad } from './pin-pad';

export function PinGate() {
  return (
    <div class="stack">
      <PinPad
        prompt="Type the teacher’s PIN"
        secret
        onSubmit={(digits) => (unlock(digits) ? undefined : 'That is not the PIN.')}
      />
      {pinClearsAt.value > 0 ? (
        <p class="prose" role="status">
          The PIN will clear after a {PIN_WAIT_HOURS}-hour wait, on {dateAndTime(pinClearsAt.value)}. Nothing
          else is lost. Typing the PIN before then keeps it.
        </p>
      ) : (
        <Button icon="shared/timer" testId="forgot-pin" onPress={forgetPin}>
          I forgot the PIN
        </Button>
      )}
    </div>
  );
}
