import { language } from '../../app/language/language';
import type { Turn } from '../../app/questions/turn';
import { t } from '@lingui/core/macro';
import { isHandsOn } from '../../rules/questions/kinds';
import { LANGUAGES } from '../../rules/words/language';
import { Button } from '../kit/button';

/** Beside a field the button is `submit`, as in the game's other forms, and only its word is `check`. */
export function CheckButton({ turn, waiting = false }: { turn: Turn; waiting?: boolean }) {
  const handsOn = isHandsOn(turn.question.value.input);
  return (
    <Button
      icon={turn.verdict.value?.right === false ? 'menu/close' : 'menu/check'}
      class="bright check"
      testId={handsOn ? 'check' : 'submit'}
      disabled={waiting || !turn.accepting.value}
      onPress={() => turn.check()}
    >
      <span
        lang={LANGUAGES[language.value.id].locale}
        data-testid={handsOn ? undefined : 'check'}
      >{t`Check`}</span>
    </Button>
  );
}
