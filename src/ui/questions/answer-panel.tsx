import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { overlayOpen } from '../../app/navigation/navigation';
import type { Turn } from '../../app/questions/turn';
import { narrate } from '../../app/sound/read-aloud';
import { usingTouch } from '../../platform/input-kind';
import { isHandsOn } from '../../rules/questions/kinds';
import { useWindowEvent } from '../kit/hooks';
import { useWords } from '../kit/use-words';
import './answer-panel.css';
import { CheckButton } from './check-button';
import { formOf } from './faces';
import { sizeOfFigure } from './figures/figure-view';
import { KindView, kindViews } from './kind-view';
import { ChoiceAnswer, type ChoiceTricks } from './kinds/choice';
import { layoutOf } from './layout';
import { MathText } from './math-text';
import { QuestionView } from './question-view';
import './roomy.css';

/** Enter checks from anywhere, except on a control that it presses. */
function useEnterToCheck(turn: Turn): void {
  useWindowEvent('keydown', (event) => {
    const pressesSomething = event.target instanceof Element && event.target.closest('button, a') !== null;
    if (event.key !== 'Enter' || event.repeat || event.defaultPrevented || pressesSomething) return;
    if (!overlayOpen.value) turn.check();
  });
}

/** An answer that is made and then checked. */
function Making({ turn }: { turn: Turn }) {
  const box = useRef<HTMLDivElement>(null);
  const [{ input }, verdict, hint] = [turn.question.value, turn.verdict.value, turn.hint.value];
  const loaded = kindViews.value !== null;
  const handsOn = isHandsOn(input);
  const words = useWords();
  useEnterToCheck(turn);
  useEffect(() => (hint ? narrate([words.spoken(hint)], words.language.id) : undefined), [hint]);
  useLayoutEffect(() => {
    if (!loaded) return turn.hold();
    if (!usingTouch.peek() && !box.current?.contains(document.activeElement))
      box.current
        ?.querySelector<HTMLElement>('[tabindex="0"], button:enabled')
        ?.focus({ preventScroll: true });
  }, [loaded]);

  return (
    <>
      <div
        ref={box}
        class={`answer ${verdict ? (verdict.right ? 'right' : 'wrong') : ''}`}
        data-testid="answer"
        data-kind={input.kind}
      >
        <KindView
          input={input}
          response={turn.response.value}
          onChange={turn.step.value === 'asking' ? (response) => turn.respond(response) : undefined}
          {...(!handsOn && { check: <CheckButton turn={turn} />, onCheck: () => turn.check() })}
        />
      </div>
      <div class="answer-foot">
        <p class="answer-hint" role="alert" data-testid="hint">
          {hint && <MathText text={hint} />}
        </p>
        {handsOn && <CheckButton turn={turn} />}
      </div>
    </>
  );
}

interface Props extends ChoiceTricks {
  turn: Turn;
  /** Goes between the question and its choices. */
  children?: ComponentChildren;
  /** Where a choice is only selected, and the screen has a button that hands it in. */
  onSelect?(index: number | null): void;
}

/** Any question with the means to answer it. A choice is handed in as it is tapped. */
export function AnswerPanel({ turn, children, onSelect, ...tricks }: Props) {
  const [question, response] = [turn.question.value, turn.response.value];
  const { input, picture, story } = question;
  const { lang, language } = useWords();
  const size = picture && sizeOfFigure(picture.figure, language);
  return (
    <div
      class={`turn ${layoutOf(question)} of-${formOf(input, language)} ${picture ? 'pictured' : ''} ${story ? 'told' : ''}`}
      style={size && { '--picture-width': size.width, '--picture-height': size.height }}
      lang={lang}
    >
      <QuestionView question={question} />
      {input.kind === 'choice' && children}
      {input.kind === 'choice' ? (
        <div class="answer" data-testid="answer" data-kind="choice">
          <ChoiceAnswer
            input={input}
            response={typeof response === 'number' ? response : null}
            onChange={
              turn.accepting.value && !tricks.movingMs
                ? (onSelect ?? ((index) => turn.check(index)))
                : undefined
            }
            selects={onSelect !== undefined}
            marked={turn.verdict.value !== null}
            {...tricks}
          />
        </div>
      ) : (
        // What a view remembers, such as the card in the hand, ends with its question.
        <Making key={turn} turn={turn} />
      )}
    </div>
  );
}
