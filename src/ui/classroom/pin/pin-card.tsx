import { useSignal } from '@preact/signals';
import { changePin, currentPin } from '../../../app/classroom/pin';
import { PIN_LENGTH, PIN_WAIT_HOURS, questionForAdults } from '../../../rules/classroom/pin';
import { Button } from '../../kit/button';
import { Dialog } from '../../kit/dialog';
import { toast } from '../../kit/toast';
import { Card } from '../card';
import { PinPad } from './pin-pad';

const NOT_STORED = 'The browser would not store the change.';

function NewPinDialog({ onClose }: { onClose(): void }) {
  // Whoever typed the old PIN is an adult already.
  const adult = useSignal(currentPin().digits !== null);
  const turn = useSignal(Date.now());
  const first = useSignal('');
  const { question, answer } = questionForAdults(turn.value);

  const checkAdult = (typed: string) => {
    adult.value = typed === answer;
    turn.value++;
    return adult.value ? undefined : 'Not quite. Here is another.';
  };
  const choose = (digits: string) => {
    if (digits.length < PIN_LENGTH) return `A PIN has ${PIN_LENGTH} digits.`;
    first.value = digits;
    return undefined;
  };
  const repeat = (digits: string) => {
    const same = digits === first.value;
    first.value = '';
    if (!same) return 'The two did not match. Start again.';
    if (!changePin(digits)) return NOT_STORED;
    toast('shared/lock', 'The PIN is set');
    onClose();
    return undefined;
  };

  const [prompt, onSubmit] = !adult.value
    ? [`For adults: ${question}`, checkAdult]
    : first.value
      ? ['Type it again', repeat]
      : [`Choose ${PIN_LENGTH} digits`, choose];
  return (
    <Dialog title="Set a PIN" icon="shared/lock" onClose={onClose}>
      <PinPad prompt={prompt} secret={adult.value} onSubmit={onSubmit} />
    </Dialog>
  );
}

export function PinCard() {
  const setting = useSignal(false);
  const isSet = useSignal(currentPin().digits !== null);
  const refresh = () => {
    isSet.value = currentPin().digits !== null;
    setting.value = false;
  };
  const remove = () => {
    toast('shared/lock', changePin(null) ? 'The PIN is removed' : NOT_STORED);
    refresh();
  };
  return (
    <Card icon="shared/lock" title={isSet.value ? 'The PIN is on' : 'No PIN yet'}>
      <p class="prose">
        A PIN keeps children out of this corner, and from restoring files. It is not security. A forgotten PIN
        clears after a {PIN_WAIT_HOURS}-hour wait.
      </p>
      <div class="row">
        <Button icon="shared/keypad" testId="set-pin" onPress={() => (setting.value = true)}>
          {isSet.value ? 'Change it' : 'Set a PIN'}
        </Button>
        {isSet.value && (
          <Button icon="menu/close" testId="remove-pin" onPress={remove}>
            Remove it
          </Button>
        )}
      </div>
      {setting.value && <NewPinDialog onClose={refresh} />}
    </Card>
  );
}
