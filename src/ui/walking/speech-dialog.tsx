import { t } from '@lingui/core/macro';
import type { Speech } from '../../app/walking/speech';
import { shown, spoken } from '../../app/language/words';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { MathText } from '../questions/math-text';
import './speech-dialog.css';

export function SpeechDialog({
  speech: { name, sprite, text },
  onClose,
}: {
  speech: Speech;
  onClose(): void;
}) {
  const actions = (
    <>
      <ReadAloud sentences={[spoken(text)]} />
      <Button icon="menu/check" main testId="next" onPress={onClose}>
        {t`OK`}
      </Button>
    </>
  );
  return (
    <Dialog title={shown(name)} icon="shared/talk" onClose={onClose} actions={actions}>
      <div class="speech" data-testid="speech">
        <Sprite name={sprite} class="speech-portrait" />
        <p class="prose">
          <MathText text={text} />
        </p>
      </div>
    </Dialog>
  );
}
