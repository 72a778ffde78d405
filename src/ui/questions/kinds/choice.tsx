import { msg } from '@lingui/core/macro';
import { usingTouch } from '../../../platform/input-kind';
import { isRightChoice } from '../../../rules/questions/kinds/choice';
import { plain } from '../../../rules/words/show';
import { Sprite } from '../../kit/sprite';
import { useWords } from '../../kit/use-words';
import { CardFace } from '../card-face';
import { isStrip, measureFaces, type Faces } from '../faces';
import { SENTENCE } from '../layout';
import { useDigitKeys } from '../use-digit-keys';
import { useSliding } from '../use-sliding';
import './choice.css';
import type { AnswerProps } from './props';

export interface ChoiceTricks {
  struckOut?: number | null;
  /** Above 0 while the choices slide to new places. */
  movingMs?: number;
}

interface Props extends AnswerProps<'choice'>, ChoiceTricks {
  /** Shows which was right. */
  marked?: boolean;
  /** A choice stays selected until another is. */
  selects?: boolean;
  /** The digit that presses each choice. */
  keys?: string;
}

/** Half of a phone's width holds this many characters. */
const HALF_A_ROW = 15;

/** Whether each would like a row of its own, or must have one. */
function needsRow({ form, letters, unbroken, frame }: Faces): string {
  if (form === 'pictures') return isStrip(frame) ? 'strips' : '';
  return unbroken > HALF_A_ROW ? 'strips' : letters > SENTENCE ? 'sentences' : '';
}

/** The answer buttons, which the keys 1 to 4 press too. */
export function ChoiceAnswer({
  input,
  response,
  onChange,
  marked,
  selects,
  struckOut,
  movingMs = 0,
  keys = '123456789',
}: Props) {
  const list = useSliding(movingMs > 0, movingMs);
  const { choices } = input;
  const { shown, spoken, language } = useWords();
  const faces = measureFaces(choices, language);
  const texts = choices.map(shown);
  const canChoose = (index: number) => onChange !== undefined && index !== struckOut && index in choices;

  useDigitKeys(keys, (index) => canChoose(index) && onChange?.(index));

  return (
    <div
      ref={list}
      class={`choices ${faces.form} ${needsRow(faces)}`}
      role="group"
      aria-label={shown(msg`Answers`)}
      style={{ '--length': Math.max(...texts.map((text) => text.length)) }}
    >
      {choices.map((each, index) => {
        const text = shown(each);
        const right = isRightChoice(input, index);
        const verdict = marked && (right ? 'right' : index === response && 'wrong');
        const classes = [
          'button choice',
          verdict,
          index === response && 'pressed',
          index === struckOut && 'struck-out',
        ];
        return (
          <button
            // The same in every language, so that a change of language moves nothing.
            key={plain(each)}
            type="button"
            class={classes.filter(Boolean).join(' ')}
            aria-label={spoken(each) === text ? text : `${text}: ${spoken(each)}`}
            aria-pressed={selects ? index === response : undefined}
            disabled={!canChoose(index)}
            data-testid="choice"
            data-text={text}
            onClick={() => onChange?.(index)}
          >
            {!usingTouch.value && <kbd aria-hidden="true">{keys[index]}</kbd>}
            <span class="choice-text">
              <CardFace text={each} frame={faces.frame} />
            </span>
            {verdict && (
              <Sprite name={verdict === 'right' ? 'menu/check' : 'menu/close'} class="icon choice-mark" />
            )}
          </button>
        );
      })}
    </div>
  );
}
